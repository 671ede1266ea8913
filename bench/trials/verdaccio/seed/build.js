// Writes the users and packages of the seed registry, with fixed dates, into the folder given.
const fs = require('fs'), path = require('path'), crypto = require('crypto'), { execFileSync } = require('child_process');
const out = path.resolve(process.argv[2]);
const who = name => ({ name, email: name.split(' ')[0].toLowerCase() + '@harbour.example' });
const nadia = who('Nadia Brandt'), tomas = who('Tomas Okafor'), lena = who('Lena Fischer'), ravi = who('Ravi Menon');
const packages = [
  { name: '@harbour/button', description: 'Accessible button with three variants', author: nadia, license: 'MIT', keywords: ['ui', 'a11y'],
    versions: { '1.0.0': '2022-03-14', '1.1.0': '2022-09-05', '1.2.3': '2023-02-20', '2.0.0': '2023-10-02', '2.1.0': '2024-04-15', '3.0.0-beta.1': '2024-05-06' },
    tags: { latest: '2.1.0', next: '3.0.0-beta.1', legacy: '1.2.3' },
    dependencies: { '@harbour/tokens': '^1.4.0', 'class-knit': '^0.9.2' }, devDependencies: { 'lint-lantern': '~5.0.1' }, peerDependencies: { react: '>=18' },
    per: { '1.2.3': { license: 'ISC', dependencies: { 'class-knit': '^0.8.0' } } },
    engines: { node: '>=18', npm: '>=9' }, contributors: [tomas, lena, ravi],
    readme: '## Variants\n\n| Variant | Colour | Height |\n|---|---|---|\n| primary | navy | 40px |\n| ghost | clear | 32px |\n| danger | red | 36px |\n\n## Usage\n\n```js\nimport { Button } from "@harbour/button";\n```' },
  { name: '@harbour/modal', description: 'Dialog that traps focus', author: lena, license: 'MIT', keywords: ['ui', 'dialog'],
    versions: { '0.5.0': '2023-06-12', '0.6.1': '2024-01-22' }, dependencies: { '@harbour/button': '^2.0.0', 'focus-fence': '^3.2.0' },
    readme: '## Checklist\n\n1. Give it a title\n2. Trap the focus\n3. Close on Escape' },
  { name: '@harbour/tokens', description: 'Colours and spacing of the design system', author: nadia, license: 'CC0-1.0', keywords: ['design'],
    versions: { '1.3.0': '2023-01-09', '1.4.0': '2023-08-21' } },
  { name: '@internal/deploy-kit', description: 'Release scripts for staff', author: ravi, license: 'UNLICENSED', versions: { '4.2.0': '2024-02-12' } },
  { name: '@finance/invoice-pdf', description: 'Renders invoices for the finance team', author: tomas, license: 'UNLICENSED', versions: { '1.0.7': '2024-03-18' } },
  { name: 'class-knit', description: 'Joins CSS class names', author: tomas, license: 'ISC', keywords: ['css'], versions: { '0.8.0': '2021-11-08', '0.9.2': '2022-07-04' } },
  { name: 'date-drift', description: 'Relative times in plain words', author: ravi, license: 'Apache-2.0', keywords: ['time', 'format'],
    versions: { '2.0.0': '2023-04-03', '2.3.1': '2023-12-11' }, engines: { node: '>=16' } },
  { name: 'date-picker-lite', description: 'A tiny calendar input', author: lena, license: 'BSD-3-Clause', keywords: ['calendar'],
    versions: { '1.0.4': '2023-05-15' }, dependencies: { 'date-drift': '^2.0.0' } },
  { name: 'focus-fence', description: 'Keeps Tab inside one element', author: lena, license: 'MIT', keywords: ['a11y'], versions: { '3.2.0': '2023-03-27' } },
  { name: 'lint-lantern', description: 'Shared lint rules', author: ravi, license: 'MPL-2.0', versions: { '5.0.1': '2023-09-18' } },
  { name: 'old-carousel', description: 'Slides images sideways', author: tomas, license: 'MIT', versions: { '0.3.9': '2020-06-01' },
    deprecated: 'No longer maintained, use scroll-snap instead' },
  { name: 'slug-smith', description: 'Turns titles into URL slugs', author: nadia, license: 'MIT', keywords: ['url'], versions: { '1.5.2': '2022-12-05' } },
];
const hash = (kind, data, enc) => crypto.createHash(kind).update(data).digest(enc);
for (const { versions, tags, per = {}, readme = '', ...base } of packages) {
  const dir = path.join(out, 'storage', base.name), work = path.join(out, 'work');
  fs.mkdirSync(dir, { recursive: true });
  fs.mkdirSync(path.join(work, 'package'), { recursive: true });
  const list = Object.keys(versions), at = v => versions[v] + 'T12:00:00.000Z';
  const doc = { name: base.name, versions: {}, time: { created: at(list[0]), modified: at(list.at(-1)) }, users: {},
    'dist-tags': tags || { latest: list.at(-1) }, _uplinks: {}, _distfiles: {}, _attachments: {}, _rev: '1-0000000000000000', _id: base.name,
    readme: `# ${base.name}\n\n${base.description}.\n\n${readme}\n` };
  for (const version of list) {
    const manifest = { ...base, version, main: 'index.js', ...per[version] };
    const files = { 'package.json': JSON.stringify(manifest, null, 2), 'index.js': 'module.exports = {};\n', 'README.md': doc.readme };
    for (const [f, text] of Object.entries(files)) fs.writeFileSync(path.join(work, 'package', f), text);
    const file = `${path.basename(base.name)}-${version}.tgz`;
    execFileSync('tar', ['--sort=name', '--owner=0', '--group=0', '--mtime=' + at(version), '-czf', path.join(dir, file), '-C', work, 'package']);
    const data = fs.readFileSync(path.join(dir, file)), shasum = hash('sha1', data, 'hex');
    doc.versions[version] = { ...manifest, _id: `${base.name}@${version}`,
      dist: { shasum, integrity: 'sha512-' + hash('sha512', data, 'base64'), tarball: `http://127.0.0.1/${base.name}/-/${file}` } };
    doc._attachments[file] = { shasum, version };
    doc.time[version] = at(version);
  }
  fs.writeFileSync(path.join(dir, 'package.json'), JSON.stringify(doc, null, 2));
  fs.rmSync(work, { recursive: true });
}
fs.writeFileSync(path.join(out, 'storage', '.verdaccio-db.json'), JSON.stringify({ list: packages.map(p => p.name), secret: crypto.randomBytes(16).toString('hex') }));
const users = { nadia: 'harbour-lights', tomas: 'ledger-lines' };
fs.writeFileSync(path.join(out, 'htpasswd'), Object.entries(users).map(([u, p]) => `${u}:{SHA}${hash('sha1', p, 'base64')}\n`).join(''));
