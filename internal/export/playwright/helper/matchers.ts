import { expect as baseExpect } from '@playwright/test';
import type { ExpectMatcherState, Page } from '@playwright/test';
import { Blocked, NotSo, holdsAll, isSorted, meets, meetsExactly, numbersIn, partsOf, within, words } from './values';
import type { Bound, Expected } from './values';
import { HORIZON, describe } from './watcher';
import type { Match, Target } from './watcher';
import type { Spot } from './ui';
import { apps } from './project';
import type { App } from './project';

type Subject = Page | Spot;
/** Whether the plain form of a check is so, and what was seen. */
type Judge = (ui: App, target: Target | undefined) => Promise<[boolean, unknown]>;

/** Retries a check on the settled page. One of absence waits longer first, since trying again cannot correct it. */
async function poll(state: ExpectMatcherState, subject: Subject, expected: unknown, judge: Judge, absence = state.isNot) {
  const [ui, target] = 'target' in subject ? [subject.ui as App, subject.target] : [apps.get(subject.context())!, undefined];
  try {
    await ui.waitFor(absence ? HORIZON.absence : HORIZON.check, async () => {
      const [so, seen] = await judge(ui, target);
      if (so === state.isNot) throw new NotSo(`${describe(target)} is not as expected.\nExpected: ${state.isNot ? 'not ' : ''}${JSON.stringify(expected)}\nSeen: ${JSON.stringify(seen)?.slice(0, 600)}`);
    });
    if (absence && ui.unsure) throw new Blocked(`The app has not answered ${ui.unsure}, which could still bring this up.`);
    return { pass: !state.isNot, message: () => '' };
  } catch (error) {
    return { pass: state.isNot, message: () => (error as Error).message };
  }
}

const textsOf = (match: Match) => [match.text, ...match.plain === undefined ? [] : [match.plain], ...match.code ? [match.code] : []];

async function confirmPage(ui: App): Promise<void> {
  if (ui.hurried || (await ui.readOne({ want: 'text', detail: 'now' })).text.trim()) return;
  if (!(await ui.search('read', { target: { role: 'control' } })).matches.length) throw new NotSo('The page is blank.');
}

/** Makes sure that a target matches nothing because the thing is gone, and not its container or its markup. */
async function confirmAbsence(ui: App, target: Target, scopes: number, known: boolean): Promise<void> {
  const anchor = target.near && { within: target.within, ...target.near };
  if (!scopes || (anchor && !(await ui.search('read', { target: anchor })).matches.length)) throw new NotSo(`${describe(anchor ?? target.within)} is not on the page.`);
  if (!target.within && !anchor) await confirmPage(ui);
  const fragile = target.css || target.hint || target.test_id || target.attribute;
  if ((!known && !fragile) || ui.hurried || ui.matched.has(describe({ ...target, within: undefined, near: undefined, nth: undefined }))) return;
  for (const frame of ui.frames()) if (await ui.ask(frame, 'hasEverMatched', target)) return;
  throw new Blocked(`Nothing has matched ${describe(target)}, so its absence proves nothing.`);
}

async function stateOf(ui: App, target: Target, state: string, orHidden: boolean): Promise<boolean> {
  const query = { target, want: 'states' };
  // Apps hide a list that has nothing in it.
  const match = await ui.readOne(query).catch((error) => (orHidden && error instanceof NotSo ? ui.readOne({ ...query, hidden: true }) : Promise.reject(error)));
  if (match.states[state] === undefined) throw new Blocked(`${describe(target)} has no sign of being ${state} or not.`);
  return match.states[state];
}

async function readAll(ui: App, target: Target): Promise<Match[]> {
  const { matches, scopes } = await ui.search('read', { target, want: 'text', detail: 'now' });
  const emptyList = () => !scopes && target.role === 'item' && target.within && stateOf(ui, target.within, 'empty', target.within.role === 'list').catch(() => false);
  if (matches.length) ui.noteMatch(target);
  else if (!await emptyList()) await confirmAbsence(ui, target, scopes, false);
  return matches;
}

interface TextOptions { among?: 'now' | 'new' | 'messages' | 'raised'; mood?: 'error' | 'warning' | 'success' | 'neutral' }

function textJudge(expected: Expected, { among, mood }: TextOptions, negated: boolean): Judge {
  return async (ui, target) => {
    if (!target && ui.unanswered !== undefined && meets(ui.unanswered, expected)) return [true, ui.unanswered];
    const match = await ui.readOne({ target, want: 'text', detail: among, mood: negated ? undefined : mood });
    ui.noteMatch(target);
    const swept = ui.since.swept.filter((one) => negated || !one.mood || !mood || mood === 'neutral' || mood === one.mood).map((one) => one.text);
    const texts = [...textsOf(match), ...partsOf(expected)[0] === 'contains' ? match.also ?? [] : [], ...!target && among !== 'now' ? [...ui.since.dialogs, ...swept] : []];
    const so = texts.some((text) => meets(text, expected));
    if (!so && negated && !target && !match.text.trim()) await confirmPage(ui);
    return [so, match.text.replace(/\s+/g, ' ').trim()];
  };
}

/** Does not find "/books/2" in "/books/22". A trailing slash does not matter. */
function addressMeets(ui: App, address: string, expected: Expected, pathOnly: boolean): boolean {
  const [[how, wanted], have] = [partsOf(expected), new URL(address)];
  if (how === 'is') {
    const want = ui.resolve(wanted);
    const route = (url: URL) => decodeURI(url.hash).replace(/^#!?/, '').replace(/\/$/, '');
    const query = (url: URL) => [...url.searchParams].sort().join('&');
    const haveRoute = pathOnly && !want.hash.includes('?') ? route(have).split('?')[0] : route(have);
    return have.origin === want.origin && have.pathname.replace(/\/$/, '') === want.pathname.replace(/\/$/, '') &&
      (query(have) === query(want) || (pathOnly && !want.search)) && (haveRoute === route(want) || (pathOnly && !want.hash && !haveRoute.startsWith('/')));
  }
  const forms = how === 'starts' && wanted.startsWith('/') ? [address.slice(have.origin.length)] : [address, new URLSearchParams(`=${address.replaceAll('&', '%26')}`).get('') ?? ''];
  const edge = (sign: string, look: string) => (/[\p{L}\p{N}]/u.test(sign) ? `(?${look}![\\p{L}\\p{N}])` : '');
  const pattern = `${how === 'starts' ? '^' : edge(wanted[0], '<')}${wanted.replace(/[.*+?^${}()|[\]\\]/g, '\\$&')}${how === 'ends' ? '$' : edge(wanted.at(-1) ?? '', '')}`;
  return forms.some((form) => (how === 'pattern' ? meetsExactly(form, expected) : new RegExp(pattern, 'u').test(form)));
}

/** Playwright's expect, with assertions that read a page as a person does. Each retries until it holds. */
export const expect = baseExpect.extend({
  /** The words can be seen, or were in a toast since the last action. */
  toShow(subject: Subject, text: string, options: TextOptions = {}) {
    return poll(this, subject, text, textJudge({ contains: text }, options, this.isNot));
  },
  toRead(subject: Subject, expected: Expected, options: TextOptions = {}) {
    return poll(this, subject, expected, textJudge(expected, options, this.isNot));
  },
  toBeSeen(spot: Spot, { known = false } = {}) {
    return poll(this, spot, 'visible', async (ui) => {
      const { matches, scopes } = await ui.search('read', { target: spot.target });
      if (matches.length) ui.noteMatch(spot.target);
      else if (this.isNot) await confirmAbsence(ui, spot.target, scopes, known);
      return [matches.length > 0, matches[0]?.what ?? 'nothing'];
    });
  },
  toHold(spot: Spot, expected: Expected) {
    return poll(this, spot, expected, async (ui, target) => {
      const match = await ui.readOne({ target, want: 'text', detail: 'now' });
      return [textsOf(match).some((text) => meets(text, expected)), match.text];
    });
  },
  toBeInState(spot: Spot, state: string) {
    return poll(this, spot, state, async (ui) => {
      const is = await stateOf(ui, spot.target, state, state === 'empty' && !this.isNot && spot.target.role === 'list');
      return [is, is ? state : `not ${state}`];
    }, state === 'empty' ? !this.isNot : state === 'invalid' && this.isNot);
  },
  toBearAttribute(spot: Spot, name: string, expected: Expected) {
    return poll(this, spot, expected, async (ui, target) => {
      const match = await ui.readOne({ target, want: 'attribute', detail: name });
      return [!match.missing && meetsExactly(match.text, expected), match.text];
    });
  },
  toShowNumber(spot: Spot, bound: Bound) {
    return poll(this, spot, bound, async (ui, target) => {
      const { text } = await ui.readOne({ target, want: 'text', detail: 'now' });
      const numbers = numbersIn(text);
      if (!numbers.length) throw new NotSo(`${describe(target)} shows no number.`);
      if (numbers.length > 1 || /\d([kKMB]|bn| ?([Tt]housand|[Mm]illion|[Bb]illion))\b/.test(text)) throw new Blocked(`"${text}" is not one plain number.`, false);
      return [within(numbers[0], bound), text];
    });
  },
  toCount(spot: Spot, bound: Bound) {
    return poll(this, spot, bound, async (ui) => {
      const { length } = await readAll(ui, spot.target);
      return [within(length, bound), length];
    }, within(0, bound) !== this.isNot);
  },
  toList(spot: Spot, test: 'equals' | 'includes' | 'only' | 'all' | 'ascending' | 'descending', wanted: Expected[] = []) {
    return poll(this, spot, { [test]: wanted }, async (ui) => {
      const items = await readAll(ui, spot.target);
      const texts = items.map((item) => (item.plain?.trim() ? item.plain : item.text));
      const fits = (item: Match, one: Expected) => textsOf(item).some((text) => meets(text, one));
      if (test.endsWith('scending')) return [isSorted(texts, test === 'descending'), texts];
      if (test === 'all') return [items.length > 0 && items.every((item) => fits(item, wanted[0])), texts];
      if (test === 'only') return [items.every((item) => wanted.some((one) => fits(item, one))) && wanted.every((one) => items.some((item) => fits(item, one))), texts];
      return [holdsAll(items, wanted, fits, test === 'equals', this.isNot), texts];
    });
  },
  /** The first row names the columns to compare. */
  toHaveRows(spot: Spot, [names, ...wanted]: string[][], { exactly = false } = {}) {
    return poll(this, spot, wanted, async (ui, target) => {
      const [head, ...rows] = (await ui.readOne({ target, want: 'table' })).rows;
      const columns = names.map((name) => head.findIndex((own) => words().labelOf(own) === words().labelOf(name)));
      if (columns.includes(-1)) throw new NotSo(`${describe(target)} has no column "${names[columns.indexOf(-1)]}".`);
      const seen = rows.map((row) => columns.map((at) => row[at] ?? ''));
      return [holdsAll(seen, wanted, (row, one) => row.every((cell, i) => meets(cell, one[i])), exactly, this.isNot), seen];
    });
  },
  toBeAt(page: Page, expected: Expected, { pathOnly = false } = {}) {
    return poll(this, page, expected, async (ui) => [addressMeets(ui, ui.page.url(), expected, pathOnly), ui.page.url()]);
  },
  toBeTitled(page: Page, expected: Expected) {
    return poll(this, page, expected, (ui) => ui.page.title().then((title) => [meets(title, expected), title]));
  },
  /** With a url, the page has had such an answer since the last action. Without, the test's own last request has. */
  toHaveResponse(page: Page, wanted: { method?: string; url?: string; status?: string | number; contains?: string }) {
    return poll(this, page, wanted, async (ui) => {
      if (!wanted.url && !ui.response) throw new Blocked('The last action sent no request of its own.');
      if (!wanted.url) ui.refused = undefined;
      const all = !wanted.url ? [ui.response!] : ui.since.responses.map((one) => ({ method: one.request().method(), url: one.url(), status: one.status(), body: () => one.text() }))
        .filter((one) => addressMeets(ui, one.url, wanted.url!, true) && (!wanted.method || wanted.method === one.method));
      if (!all.length && (wanted.status || wanted.contains)) throw new NotSo(`There has been no request to ${wanted.url} since the last action.`);
      const fitting = await Promise.all(all.map(async (one) => (!wanted.status || Number(wanted.status) === one.status) && (!wanted.contains || meets(await one.body(), { contains: wanted.contains }))));
      return [fitting.includes(true), all.map((one) => one.status)];
    });
  },
  toHaveDownloaded(page: Page, file: string | { name?: string; extension?: string } = {}) {
    const { name, extension } = typeof file === 'string' ? { name: file, extension: undefined } : file;
    const ending = extension ? `.${extension.toLowerCase()}` : '';
    return poll(this, page, name || (ending ? `a ${ending} file` : 'a file'), async (ui) => {
      const names = (await Promise.all(ui.since.downloads.map(async (one) => (await one.failure() ? [] : [one.suggestedFilename()])))).flat();
      return [names.some((one) => (!name || one === name) && one.toLowerCase().endsWith(ending)), names];
    });
  },
  toHaveShownDialog(page: Page, expected?: Expected) {
    return poll(this, page, expected ?? 'a native dialog', async ({ since: { dialogs } }) => {
      if (expected !== undefined && !dialogs.length) throw new NotSo('No native dialog has opened.');
      return [dialogs.some((message) => expected === undefined || meets(message, expected)), dialogs];
    });
  },
  toHaveAnsweredDialog(page: Page) {
    return poll(this, page, 'a native dialog', async ({ since, answers }) => {
      const so = since.answered > 0;
      // Once it is answered, its message is no longer on show.
      if (so) Object.assign(since, { answered: since.answered - 1, dialogs: since.dialogs.slice(1) });
      return [so, `${answers.length} answers wait for a dialog`];
    });
  },
  toHaveCleanConsole(page: Page) {
    return poll(this, page, 'no errors', async (ui) => [!ui.consoleErrors.length, ui.consoleErrors], !this.isNot);
  },
});
