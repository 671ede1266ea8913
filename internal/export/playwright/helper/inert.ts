import { Blocked, NotSo } from './values';
import { Watcher } from './watcher';
import type { Claim } from './claims';
import { AMBIENT, IN_PAGE } from './generated';

const inertPages = new WeakMap<Watcher, { html: string; reader: Watcher }>();

/** Shows some HTML, such as a mail's or a file's, apart from the app. No script of it runs, and nothing is fetched. */
export async function inertPage(ui: Watcher, html: string): Promise<Watcher> {
  const shown = inertPages.get(ui);
  if (shown?.html === html) return shown.reader;
  await shown?.reader.context.close();
  const context = await ui.context.browser()!.newContext({ offline: true, storageState: undefined });
  ui.context.once('close', () => void context.close().catch(() => {}));
  await context.addInitScript(IN_PAGE);
  const reader = new Watcher(await context.newPage());
  await reader.page.evaluate(`${AMBIENT.inert}(${JSON.stringify(html)})`);
  inertPages.set(ui, { html, reader });
  return reader;
}

/** Throws unless a claim holds of some HTML. `subject` names that, as "the email" does. */
export async function judgeInert(ui: Watcher, html: string, claim: Claim, subject: string): Promise<void> {
  const reader = await inertPage(ui, html);
  // All of it is there, so a text's absence means something even if it is blank or speaks of an error.
  reader.hurried = ui.hurried || !claim.target;
  const { answer, why, seen } = await reader.judge(claim);
  const account = [`The check ${answer === 'no' ? 'failed' : 'is inconclusive'} for ${subject}.`, why, `Expected: ${JSON.stringify(claim)}`, seen && `Seen: ${seen.slice(0, 600)}`].filter(Boolean).join('\n');
  if (answer !== 'yes') throw answer === 'no' ? new NotSo(account) : new Blocked(account, false);
}
