import type { BrowserContext, Frame, Page, Request, Response } from '@playwright/test';

/** Something that the page is still busy with, and its claim on more time than the timeout. */
export interface Unfinished { label: string; request?: boolean; claim?: 'needed' | 'awaited' }

/** A new tab's first request comes before its frame, and a service worker's has none. */
function frameOf(request: Request): Frame | undefined {
  try {
    return request.frame();
  } catch {
    return undefined;
  }
}

export const opensPage = (request: Request): boolean => request.isNavigationRequest() && !frameOf(request)?.parentFrame();

export const labelOf = (request: Request): string => `${request.method()} ${request.url().split('?')[0]}`;

export const originOf = (address: string): string => (URL.canParse(address) ? new URL(address).origin : '');

/** Pages abort their own requests, and so does leaving a page. The second word is WebKit's. */
export const isAbort = (failure: string): boolean => /ABORTED|cancelled/.test(failure);

export const isAttachment = (response: Response): boolean => /^attachment/i.test(response.headers()['content-disposition'] ?? '');

/** Whether a navigation's answer is no page. If the browser then aborts the navigation, a download follows. */
function bringsFile(response: Response): boolean {
  return response.status() === 200 && (isAttachment(response) || !response.headers()['content-type']?.includes('html'));
}

/** Knows the documents, scripts, style sheets and downloads that are on their way, which the page's own script cannot see. */
export class Loads {
  /** The current document has seen an action. */
  acting = false;
  private readonly open = new Map<Request, { frame?: Frame; own: boolean; deadline: number }>();
  private readonly bringingFiles = new WeakSet<Request>();
  /** Those of the last action. The browser tells of each only after the server's answer, so they are expected first. */
  private expectedDownloads: (Unfinished & { deadline: number })[] = [];
  /** The request for a worker's script may never be seen to end. */
  private readonly workerScripts = new Set<string>();

  constructor(context: BrowserContext, private readonly downloadsBegun: () => number) {
    context.on('console', (message) => message.text().startsWith('rote:worker ') && this.workerScripts.add(`GET ${message.text().slice(12)}`));
    // Playwright reports no request for a link with a download attribute.
    context.on('console', (message) => message.text().startsWith('rote:download ') &&
      this.expectedDownloads.push({ label: `the download of ${message.text().slice(14)}`, request: true, claim: 'awaited', deadline: Date.now() + 30_000 }));
    context.on('request', (request) => /^(document|script|stylesheet)$/.test(request.resourceType()) && this.add(request));
    context.on('requestfinished', (request) => this.open.delete(request));
    context.on('requestfailed', (request) => {
      this.open.delete(request);
      if (this.bringingFiles.has(request) && isAbort(request.failure()?.errorText ?? '')) this.expectedDownloads.push({ label: 'a download', deadline: Date.now() + 3000 });
    });
    context.on('response', (response) => {
      const request = response.request();
      if (!request.isNavigationRequest() || response.status() === 204) return;
      // The browser does not always tell of the end of what a replaced document had asked for.
      for (const [other, { frame }] of this.open) if (other !== request && frame === frameOf(request) && !opensPage(other)) this.open.delete(other);
      if (bringsFile(response)) this.bringingFiles.add(request);
      if (!opensPage(request)) return;
      this.acting = false;
      // A link that is redirected to another origin goes on as a navigation.
      this.expectedDownloads.splice(this.downloadsBegun());
    });
  }

  markAction(): void {
    [this.acting, this.expectedDownloads] = [true, []];
  }

  private owedDownloads() {
    return this.expectedDownloads.slice(this.downloadsBegun());
  }

  /** Trackers that never load must not stop every step. The page is not whole without its own code. */
  private add(request: Request): void {
    const frame = frameOf(request);
    const own = frame !== undefined && originOf(frame.page().url()) === originOf(request.url());
    const limit = !frame ? 0 : own && !request.isNavigationRequest() ? 30_000 : own || this.acting ? 10_000 : 3000;
    this.open.set(request, { frame, own, deadline: Date.now() + limit });
  }

  private alive() {
    return [...this.open].filter(([request, { frame }]) => !this.workerScripts.has(labelOf(request)) && !(frame && (frame.isDetached() || frame.page().isClosed())));
  }

  /** Those that are still worth waiting for. */
  unfinished(): Unfinished[] {
    const loads = this.alive().filter(([request, { deadline }]) => opensPage(request) || Date.now() < deadline)
      .map(([request]): Unfinished => ({ label: labelOf(request), request: true, claim: opensPage(request) ? 'needed' : 'awaited' }));
    return [...this.owedDownloads().filter(({ deadline }) => Date.now() < deadline), ...loads];
  }

  /** Names one of a tab's loads that has not ended, of the app's own or of any. */
  unloaded(page: Page, ownOnly: boolean): string | undefined {
    const found = this.alive().find(([request, { frame, own }]) => opensPage(request) || (frame?.page() === page && (own || !ownOnly)));
    return this.owedDownloads().find(({ request }) => request)?.label ?? (found && labelOf(found[0]));
  }
}
