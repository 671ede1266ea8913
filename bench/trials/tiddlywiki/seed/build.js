// Writes the seed wiki, a front-end team's handbook, into the folder given as the argument.
const fs = require('fs'), path = require('path');
const out = process.argv[2], tiddlers = [];
const add = (title, day, modifier, tags, text, more) => {
  const date = day.replace(/-/g, '') + '120000000';
  tiddlers.push({title, created: date, modified: date, creator: modifier, modifier, tags, type: 'text/vnd.tiddlywiki', text, ...more});
};
const config = (title, text) => tiddlers.push({title, text});

config('$:/SiteTitle', 'Lantern Wiki');
config('$:/SiteSubtitle', 'Notes of the front-end team');
config('$:/DefaultTiddlers', 'Welcome');
// Open tiddlers and unsaved drafts stay in the browser that opened them.
config('$:/config/SyncFilter', '[is[tiddler]] -[[$:/core]] -[[$:/library/sjcl.js]] -[prefix[$:/boot/]] -[prefix[$:/HistoryList]] -[prefix[$:/StoryList]] -[prefix[$:/Import]] -[[$:/isEncrypted]] -[prefix[$:/status/]] -[prefix[$:/state/]] -[prefix[$:/temp/]] -[prefix[Draft of ]]');
// No link to the online plugin library.
config('$:/config/OfficialPluginLibrary', '');
tiddlers.push({title: 'Contents', tags: '$:/tags/SideBar', 'list-before': '', text: '<div class="tc-table-of-contents"><<toc-selective-expandable "Handbook">></div>'});

add('Welcome', '2024-03-01', 'Priya', '', 'Start with [[Onboarding]], then read the [[Browser Support]] table.\n\n* [[Components]]\n* [[Release Checklist]]\n* [[Environments]]\n* [[Team]]');
add('Onboarding', '2024-01-08', 'Priya', 'Handbook', '! Your first week\n\n# Collect your laptop\n# Clone the monorepo\n# Pair with a buddy\n# Ship a small fix\n\nQuestions go to the [[Team]]. The [[Glossary]] is still to be written.');
add('Guides', '2024-01-09', 'Priya', 'Handbook', '<<list-links "[tag[Guides]]">>');
add('Code Review', '2024-01-15', 'Tomas', 'Guides', 'Every pull request needs two approvals. Check it against [[Browser Support]].');
add('Accessibility', '2024-01-22', 'Ines', 'Guides', 'Text needs a contrast ratio of 4.5 to 1. Everything must work with a keyboard.');
add('Styling', '2024-01-29', 'Ines', 'Guides', 'Use design tokens for colour and spacing.');
add('Browser Support', '2024-02-05', 'Tomas', 'Reference', '|!Browser |!Minimum version |!Tier |\n|Chrome |110 |Full |\n|Firefox |115 |Full |\n|Safari |16 |Partial |\n|Opera |96 |Untested |');
add('Components', '2024-02-06', 'Ines', 'Handbook', '<table><thead><tr><th>Component</th><th>Owner</th><th>Status</th><th>Size (kB)</th></tr></thead><tbody><$list filter="[tag[Components]!nsort[size]]"><tr><td><$link/></td><td>{{!!owner}}</td><td>{{!!status}}</td><td>{{!!size}}</td></tr></$list></tbody></table>');
add('Button', '2024-02-07', 'Ines', 'Components', 'Comes in primary, secondary and ghost variants.', {owner: 'Ines', status: 'stable', size: '3'});
add('Date Picker', '2024-02-12', 'Tomas', 'Components Beta', 'Arrow keys on the keyboard move between days.', {owner: 'Tomas', status: 'beta', size: '24'});
add('Carousel', '2024-02-14', 'Priya', 'Components', 'Do not use on new pages.', {owner: 'Priya', status: 'deprecated', size: '18'});
add('Tooltip', '2024-02-19', 'Ines', 'Components Beta', 'Opens on hover and on keyboard focus.', {owner: 'Ines', status: 'beta', size: '5'});
add('Team', '2024-02-20', 'Priya', 'Reference', '* Priya Nair, lead\n* Tomas Berg, developer\n* Ines Duarte, designer');
add('Environments', '2024-02-21', 'Tomas', 'Reference', '<<tabs "Preview Staging Production" "Preview">>');
add('Preview', '2024-02-21', 'Tomas', '', 'Deployed for every pull request.');
add('Staging', '2024-02-21', 'Tomas', '', 'Deployed every night at 02:00.');
add('Production', '2024-02-21', 'Tomas', '', 'Deployed on Tuesdays at 10:00.');
const checklist = tag => `<$list filter="[tag[${tag}]sort[title]]"><div><$checkbox field="done" checked="yes" unchecked="no"> <$view field="title"/></$checkbox></div></$list>\n\n<$count filter="[tag[${tag}]done[yes]]"/> of <$count filter="[tag[${tag}]]"/> done`;
add('Release Checklist', '2024-02-26', 'Priya', '', checklist('Release'));
add('Bump the version', '2024-02-26', 'Priya', 'Release', '', {done: 'yes'});
add('Run the smoke tests', '2024-02-26', 'Priya', 'Release', '', {done: 'no'});
add('Write the changelog', '2024-02-26', 'Priya', 'Release', '', {done: 'no'});
add('Hotfix Checklist', '2024-02-27', 'Tomas', '', checklist('Hotfix'));
add('Cut a branch', '2024-02-27', 'Tomas', 'Hotfix', '', {done: 'yes'});
add('Notify support', '2024-02-27', 'Tomas', 'Hotfix', '', {done: 'no'});
add('Verify the patch', '2024-02-27', 'Tomas', 'Hotfix', '', {done: 'no'});
// Each of these is changed by one scenario only.
add('Standup', '2023-11-06', 'Tomas', 'Meeting', 'Daily at 09:30.');
add('Retro', '2023-11-07', 'Tomas', 'Meeting', 'Every second Friday.');
add('Old Roadmap', '2023-11-08', 'Priya', '', 'Plans for last year.');
add('Lunch Spots', '2023-11-09', 'Ines', '', 'The noodle bar on the corner.');
add('Icon Set', '2023-11-10', 'Ines', 'Assets Legacy', 'Forty outline icons.');
add('Font Stack', '2023-11-13', 'Ines', 'Assets Legacy', 'Inter, then the system font.');
add('Bundler', '2023-11-14', 'Tomas', '', 'Builds the app.');
add('Bug Template', '2023-11-15', 'Tomas', 'Template', 'Steps, expected result, actual result.');

fs.mkdirSync(path.join(out, 'tiddlers'), {recursive: true});
fs.writeFileSync(path.join(out, 'tiddlywiki.info'), JSON.stringify({
  plugins: ['tiddlywiki/tiddlyweb', 'tiddlywiki/filesystem'],
  themes: ['tiddlywiki/vanilla', 'tiddlywiki/snowwhite'],
}, null, 2));
for (const {text, ...fields} of tiddlers) {
  const head = Object.entries(fields).map(([name, value]) => `${name}: ${value}`).join('\n');
  fs.writeFileSync(path.join(out, 'tiddlers', fields.title.replace(/[$:/]/g, '_') + '.tid'), `${head}\n\n${text}`);
}
