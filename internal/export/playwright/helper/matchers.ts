import { expect as baseExpect } from '@playwright/test';
import type { ExpectMatcherState, Page } from '@playwright/test';
import { Blocked, NotSo, meets, meetsAtBoundaries, meetsExactly, partsOf } from './values';
import type { Expected } from './values';
import { HORIZON } from './watcher';
import { audit } from './accessibility';
import type { AuditScope, Axe } from './accessibility';
import type { Claim, Target } from './claims';
import { fitsFile, judgeDownload } from './downloads';
import type { FileContents, WantedFile } from './downloads';
import { albumOfTest } from './pictures';
import type { Subject } from './pictures';
import { apps } from './project';
import type { App } from './project';

/** Retries a check on the settled page. One of absence waits longer first, since trying again cannot correct it. */
async function retry(state: ExpectMatcherState, page: Page, absence: boolean, attempt: (ui: App) => Promise<void>, claim?: Claim) {
  const ui = apps.get(page.context())!;
  try {
    await ui.awaitOthers(absence);
    await ui.waitFor(absence ? HORIZON.absence : HORIZON.check, () => attempt(ui).then(() => ui.doubtWhileUnanswered(absence, claim)));
    return { pass: !state.isNot, message: () => '' };
  } catch (error) {
    const isInDoubt = error instanceof NotSo && !ui.hurried && ui.clock.hasCrossedMidnight();
    return { pass: state.isNot, message: () => (isInDoubt ? new Blocked(`Midnight has passed during the test. ${error.message}`) : error as Error).message };
  }
}

/** Leaves a claim to the script in the page, which is the judge of rote's own runs too. */
function refer(state: ExpectMatcherState, page: Page, plain: Claim, absence: boolean) {
  const claim = state.isNot ? { ...plain, not: !plain.not } : plain;
  return retry(state, page, absence || state.isNot, async (ui) => {
    const { answer, why, seen, remedy } = await ui.judge(claim);
    const account = [why, `Expected: ${JSON.stringify(claim)}`, seen && `Seen: ${seen.slice(0, 600)}`, remedy && `Try: ${remedy}`].filter(Boolean).join('\n');
    if (answer !== 'yes') throw answer === 'no' ? new NotSo(account) : new Blocked(account, false);
  }, claim);
}

/** Checks what only the browser knows. `look` says whether the plain form of the check is so, and what it saw. */
function poll(state: ExpectMatcherState, page: Page, expected: unknown, look: (ui: App) => Promise<[boolean, unknown]>, absence = state.isNot) {
  return retry(state, page, absence, async (ui) => {
    const [so, seen] = await look(ui);
    if (so === state.isNot) throw new NotSo(`The page is not as expected.\nExpected: ${state.isNot ? 'not ' : ''}${JSON.stringify(expected)}\nSeen: ${JSON.stringify(seen)?.slice(0, 600)}`);
  });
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
  const path = decodeURI(have.pathname + (/^#!?\/[^?]*/.exec(have.hash)?.[0] ?? ''));
  const forms = pathOnly ? [path] : how === 'starts' && wanted.startsWith('/') ? [address.slice(have.origin.length)] : [address, new URLSearchParams(`=${address.replaceAll('&', '%26')}`).get('') ?? ''];
  return forms.some((form) => (how === 'pattern' ? meetsExactly(form, expected) : meetsAtBoundaries(form, how, wanted)));
}

/** Playwright's expect, with assertions that read a page as a person does. Each retries until it holds. */
export const expect = baseExpect.extend({
  /** The claim holds. `absence` marks one that would also hold before the last action has had its effect. */
  toMeet(page: Page, claim: Claim, { absence = false } = {}) {
    return refer(this, page, claim, absence);
  },
  /** The words can be seen, or were in a toast since the last action. */
  toShow(page: Page, text: string) {
    return refer(this, page, { that: [{ match: 'contains', value: text }] }, false);
  },
  toBeAt(page: Page, expected: Expected, { pathOnly = false } = {}) {
    return poll(this, page, expected, async (ui) => {
      const [address, [how, wanted]] = [ui.address(), partsOf(expected)];
      // A person's tab is at the PDF, where a headless browser's is still at its page.
      const so = [address, ...ui.since.pdfs].some((one) => addressMeets(ui, one, expected, pathOnly));
      if (!so && this.isNot && how === 'contains' && !pathOnly && address.includes(wanted) && !/[\d/]/.test(wanted)) throw new Blocked(`The URL has "${wanted}" only as part of a longer word.`);
      return [so, address];
    });
  },
  toBeTitled(page: Page, expected: Expected) {
    return poll(this, page, expected, (ui) => {
      ui.refusePdf();
      return ui.page.title().then((title) => [meets(title, expected), title]);
    });
  },
  /** With a url, the page has had such an answer since the last action. Without, the test's own last request has. */
  toHaveResponse(page: Page, wanted: { method?: string; url?: string; status?: string | number; contains?: string }) {
    return poll(this, page, wanted, async (ui) => {
      if (!wanted.url && !ui.response) throw new Blocked('The last action did not send a request.');
      if (!wanted.url) ui.refused = undefined;
      const all = !wanted.url ? [ui.response!] : ui.since.responses.map((one) => ({ method: one.request().method(), url: one.url(), status: one.status(), body: () => one.text() }))
        .filter((one) => addressMeets(ui, one.url, wanted.url!, true) && (!wanted.method || wanted.method === one.method));
      if (!all.length && (wanted.status || wanted.contains)) throw new NotSo(`There has been no request to ${wanted.url} since the last action.`);
      const fitting = await Promise.all(all.map(async (one) => (!wanted.status || Number(wanted.status) === one.status) && (!wanted.contains || meets(await one.body(), { contains: wanted.contains }))));
      // That a request was sent says nothing of its answer.
      if (fitting.includes(true) && !this.isNot && wanted.url && (wanted.status || wanted.contains)) {
        for (const one of ui.since.responses) if (all.some(({ url, method }) => url === one.url() && method === one.request().method())) ui.writes.excused.add(one.request());
      }
      return [fitting.includes(true), all.map((one) => one.status)];
    });
  },
  toHaveDownloaded(page: Page, file: string | WantedFile = {}) {
    const { name, extension } = typeof file === 'string' ? { name: file, extension: undefined } : file;
    const ending = extension ? `.${extension.toLowerCase()}` : '';
    return poll(this, page, name || (ending ? `a ${ending} file` : 'a file'), async (ui) => {
      const names = (await Promise.all(ui.since.downloads.map(async (one) => (await one.failure() ? [] : [one.suggestedFilename()])))).flat();
      return [names.some((one) => fitsFile({ name, extension }, one)), names];
    });
  },
  /** The file that the last action downloaded holds a text, rows, columns or other files. */
  toHaveDownloadHolding(page: Page, { name, extension, ...contents }: WantedFile & FileContents) {
    return retry(this, page, this.isNot, (ui) => judgeDownload(ui, { name, extension }, { ...contents, not: this.isNot }));
  },
  toHaveShownDialog(page: Page, expected?: Expected) {
    return poll(this, page, expected ?? 'a native dialog', async ({ since: { dialogs } }) => {
      if (expected !== undefined && !dialogs.length) throw new NotSo('No browser dialog (alert, confirm or prompt) opened.');
      return [dialogs.some((message) => expected === undefined || meets(message, expected)), dialogs];
    });
  },
  /** A native dialog has opened that is no mere alert. */
  toHaveAsked(page: Page) {
    return poll(this, page, 'a native confirmation', async ({ since }) => [since.asked, since.dialogs]);
  },
  /** The test's own clipboard holds a text, or the page's address. */
  toHaveCopied(page: Page, expected: Expected | { address: true }) {
    return poll(this, page, expected, async (ui) => {
      const wanted = typeof expected === 'object' && 'address' in expected ? { is: ui.address(), cased: true } : expected;
      return [ui.clipboard.meets(wanted, this.isNot), ui.clipboard.text];
    }, this.isNot !== (expected === ''));
  },
  toHaveAnsweredDialog(page: Page) {
    return poll(this, page, 'a native dialog', async ({ since, answers }) => {
      const so = since.answered > 0;
      // Once it is answered, its message is no longer on show.
      if (so) Object.assign(since, { answered: since.answered - 1, dialogs: since.dialogs.slice(1), asked: since.asked && since.dialogs.length > 1 });
      return [so, `${answers.length} answers wait for a dialog`];
    });
  },
  /** It looks as in the picture that rote has stored, whose path starts with `stem`. */
  async toLookAsBefore(page: Page, stem: string, subject: Subject, { still = false } = {}) {
    const album = albumOfTest();
    if (this.isNot || (still && album.hasSeen(subject))) return retry(this, page, true, (ui) => album.lookBack(ui, subject, this.isNot));
    return retry(this, page, true, (ui) => album.affirm(ui, stem, subject)).finally(() => album.turn(stem, apps.get(page.context())!.hurried));
  },
  /** axe-core finds no violation of WCAG A or AA but the known ones, in the page or in a part of it. */
  toBeAccessible(page: Page, axe: Axe, scope: AuditScope = {}) {
    return retry(this, page, !this.isNot, (ui) => audit(ui, axe, scope, this.isNot));
  },
  toHaveCleanConsole(page: Page) {
    return poll(this, page, 'no errors', async (ui) => [!ui.consoleErrors.length, ui.consoleErrors], !this.isNot);
  },
});
