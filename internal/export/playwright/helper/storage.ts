import type { Page } from '@playwright/test';
import { AMBIENT } from './generated';

/** The sessionStorage of each origin, which Playwright's storageState leaves out. */
export type TabStorage = Record<string, Record<string, string>>;

export async function readSessionStorage(page: Page): Promise<TabStorage> {
  const byOrigin: TabStorage = {};
  for (const frame of page.frames().filter((one) => one.url().startsWith('http'))) {
    // A sandboxed frame has none.
    const items = JSON.parse(await frame.evaluate<string>(AMBIENT.readStorage).catch(() => '{}'));
    if (Object.keys(items).length) byOrigin[new URL(frame.url()).origin] = items;
  }
  return byOrigin;
}

/** Visits each origin on an empty page. A script that ran in every document would sign a test in again after it has signed out. */
export async function replaceSessionStorage(page: Page, byOrigin: TabStorage): Promise<void> {
  const from = page.url();
  const here = from.startsWith('http') ? new URL(from).origin : '';
  const write = (origin: string) => page.evaluate(`(${AMBIENT.writeStorage})(${JSON.stringify(JSON.stringify(byOrigin[origin] ?? null))})`);
  if (here) await write(here);
  const others = Object.keys(byOrigin).filter((origin) => origin !== here);
  if (!others.length) return;
  const pattern = `**${AMBIENT.emptyPath}`;
  await page.route(pattern, (route) => route.fulfill({ contentType: 'text/html', body: AMBIENT.emptyPage }));
  for (const origin of others) await page.goto(origin + AMBIENT.emptyPath).then(() => write(origin));
  await page.goto(from);
  await page.unroute(pattern);
}
