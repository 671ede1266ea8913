import * as fs from 'node:fs';
import type { BrowserContext } from '@playwright/test';
import type { TabStorage } from './storage';

/** A storageState file, with what rote adds. `renewAt` is in milliseconds. */
export type SavedLogin = Awaited<ReturnType<BrowserContext['storageState']>> & { sessionStorage?: TabStorage; renewAt?: number; endedAt?: string };

/** Each cookie, item and database that may be the login. `expires` is in seconds, and not above 0 if there is no end. */
function itemsIn({ cookies = [], origins = [], sessionStorage = {} }: SavedLogin): { value: string; expires?: number }[] {
  const texts = [
    ...origins.flatMap((origin) => (origin as { indexedDB?: object[] }).indexedDB ?? []).map((database) => JSON.stringify(database)),
    ...Object.values(sessionStorage).flatMap((items) => Object.values(items)),
  ];
  return [...cookies, ...origins.flatMap((origin) => origin.localStorage ?? []), ...texts.map((value) => ({ value }))];
}

/** With nothing that could be a login, a test would run as nobody. */
export const isEmptyLogin = (state: SavedLogin): boolean => itemsIn(state).every(({ expires = 0 }) => expires > 0 && expires * 1000 <= Date.now());

function webTokenEnd(value: string): number | undefined {
  try {
    return JSON.parse(Buffer.from(/eyJ[\w-]+\.(eyJ[\w-]+)\./.exec(value)?.[1] ?? '', 'base64url').toString()).exp;
  } catch {
    return undefined;
  }
}

/** When to sign in again: after `maxAge`, or so long before a cookie or a web token ends that a test can still use it. */
export function renewalOf(state: SavedLogin, maxAge = Infinity): number | undefined {
  const lives = itemsIn(state).map(({ value, expires = 0 }) => (webTokenEnd(value) || expires) * 1000 - Date.now()).filter((left) => left > 0);
  const soonest = Math.min(maxAge, ...lives.map((left) => left - Math.min(left / 5, 60_000)));
  return Number.isFinite(soonest) ? Date.now() + soonest : undefined;
}

export async function exclusively(lock: string, work: () => Promise<void>): Promise<void> {
  while (!await fs.promises.mkdir(lock).then(() => true, () => false)) await new Promise((resolve) => setTimeout(resolve, 50));
  await work().finally(() => fs.rmdirSync(lock));
}

/** Many tries with a wrong password can lock an account, so later tests get the first one's error. */
export async function unlessFailedBefore(note: string, work: () => Promise<void>): Promise<void> {
  if (fs.existsSync(note)) throw new Error(fs.readFileSync(note, 'utf8'));
  await work().catch((error: Error) => {
    fs.writeFileSync(note, error.message, { mode: 0o600 });
    throw error;
  });
}
