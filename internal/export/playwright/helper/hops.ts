import { randomUUID } from 'node:crypto';
import type { APIRequestContext, APIResponse, Browser } from '@playwright/test';
import { Blocked } from './values';

type Fields = Record<string, string>;

/** Gives the headers to add for an address, or undefined if its host is blocked. */
export type HopRule = (address: string) => Fields | undefined;

/** Says whose request it is. It never leaves the browser. */
const HOP_MARK = 'x-rote-surroundings';
const hopRules = new Map<string, HopRule>();
const hopWatches = new WeakMap<Browser, Promise<void>>();

const seesHops = (browser: Browser | null): browser is Browser => browser?.browserType().name() === 'chromium';

export function requireHops(browser: Browser | null): void {
  if (!seesHops(browser)) throw new Blocked('This browser would send the headers of rote.yaml on to any site that your app redirects to. Run this test in Chromium.');
}

/**
 * Has a rule applied to each hop of a redirect, and returns the header with which a route must mark requests for that.
 * Playwright shows a route only the first hop, and carries the headers set there on to any origin. Only Chromium can do better.
 */
export async function ruleHops(browser: Browser | null, rule: HopRule): Promise<Fields | undefined> {
  if (!seesHops(browser)) return undefined;
  if (!hopWatches.has(browser)) hopWatches.set(browser, watchHops(browser));
  await hopWatches.get(browser);
  const mark = randomUUID();
  hopRules.set(mark, rule);
  return { [HOP_MARK]: mark };
}

async function watchHops(browser: Browser): Promise<void> {
  const session = await browser.newBrowserCDPSession();
  session.on('Fetch.requestPaused', async ({ requestId, request }) => {
    const own: Fields = Object.fromEntries(Object.entries(request.headers).map(([name, value]) => [name.toLowerCase(), value]));
    const rule = hopRules.get(own[HOP_MARK]);
    const added = rule?.(request.url);
    // The browser adds the cookies that are due.
    const headers = added && Object.entries({ ...added, ...own }).filter(([name]) => name !== HOP_MARK && name !== 'cookie').map(([name, value]) => ({ name, value }));
    const answer = rule && !added ? session.send('Fetch.failRequest', { requestId, errorReason: 'Aborted' }) : session.send('Fetch.continueRequest', { requestId, headers });
    await answer.catch(() => {}); // the page has gone
  });
  await session.send('Fetch.enable');
}

export const kindOf = (body: string) => (/^\s*[[{]/.test(body) ? 'application/json' : `text/${/^\s*</.test(body) ? 'html' : 'plain'}; charset=utf-8`);

/** Takes each redirect itself, since Playwright would carry the headers on to another origin. */
export async function fetchByHops(client: APIRequestContext, rule: HopRule, method: string, url: string, body: string, headers: Record<string, string>): Promise<APIResponse> {
  for (let hops = 0; hops < 20; hops++) {
    const added = rule(url);
    if (!added) throw new Blocked(`${new URL(url).origin} is listed in block_hosts.`);
    const answer = await client.fetch(url, {
      method, maxRedirects: 0, timeout: 0, data: body ? Buffer.from(body) : undefined, headers: { ...body && { 'content-type': kindOf(body) }, ...added, ...headers },
    });
    const [status, { location }] = [answer.status(), answer.headers()];
    if (status < 300 || status > 399 || !location) return answer;
    const to = new URL(location, url);
    if (to.origin !== new URL(url).origin) headers = {};
    if (status === 303 ? method !== 'HEAD' : status < 303 && method === 'POST') {
      [method, body, headers] = ['GET', '', Object.fromEntries(Object.entries(headers).filter(([name]) => name !== 'content-type'))];
    }
    url = to.href;
  }
  throw new Blocked(`${url} redirects too many times.`);
}
