import type { BrowserContext, Request } from '@playwright/test';

/** Headers that need no leave from the server, or may be the browser's own. */
const SAFE_HEADER = /^(accept(-encoding|-language)?|cache-control|content-(language|length)|cookie|device-memory|dnt|downlink|dpr|ect|if-(modified-since|none-match)|origin|pragma|priority|range|referer|rtt|save-data|sec-.*|user-agent|viewport-width)$/;
const SAFE_CONTENT_TYPE = /^(application\/x-www-form-urlencoded|multipart\/form-data|text\/plain)\s*(;|$)/i;

/** Asks the server what the browser would have: in Chromium, Playwright approves every CORS preflight once requests are routed. */
export async function failsPreflight(context: BrowserContext, request: Request, added: Record<string, string>): Promise<boolean> {
  const own = request.headers();
  const method = request.method();
  const names = Object.keys(own).filter((name) => !SAFE_HEADER.test(name) && !(name === 'content-type' && SAFE_CONTENT_TYPE.test(own[name]))).sort();
  const simple = ['GET', 'HEAD', 'POST'].includes(method);
  if (context.browser()?.browserType().name() !== 'chromium' || !['fetch', 'xhr'].includes(request.resourceType())) return false;
  if (!own.origin || own.origin === new URL(request.url()).origin || (simple && !names.length)) return false;
  const headers: Record<string, string> = { ...added, origin: own.origin, 'access-control-request-method': method, cookie: '' };
  if (names.length) headers['access-control-request-headers'] = names.join(',');
  // If the server is down, the request itself will find that out.
  const answer = await context.request.fetch(request.url(), { method: 'OPTIONS', headers, maxRedirects: 0 }).catch(() => undefined);
  if (!answer) return false;
  const credentialed = Boolean((await request.allHeaders()).cookie);
  const lists = (header: string, item: string): boolean => (answer.headers()[header] ?? '').split(/[,\s]+/).some((one) => (one === '*' && !credentialed) || one.toLowerCase() === item.toLowerCase());
  return !answer.ok() || !lists('access-control-allow-origin', own.origin) || (credentialed && !lists('access-control-allow-credentials', 'true')) ||
    (!simple && !lists('access-control-allow-methods', method)) || names.some((name) => !lists('access-control-allow-headers', name));
}
