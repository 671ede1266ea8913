import type { BrowserContext, Request } from '@playwright/test';
import { isAbort, labelOf, originOf } from './loads';
import { Blocked, NotSo } from './values';

interface Write { request: Request; status: number; failure: string }

/** Hosts of one site end alike. Loopback addresses count as one host. */
function siteOf(address: string): string {
  const { hostname } = new URL(address);
  if (/^(127\.[\d.]+|\[::1\]|(.*\.)?localhost)$/.test(hostname)) return 'localhost';
  return /^[\d.]+$/.test(hostname) ? hostname : /[^.]+\.((co|com|org|net|ac|gov|edu)\.(?=..$))?[^.]+$/.exec(hostname)?.[0] ?? hostname;
}

/** In a recorded path, * and a digest stand for any part. A form can only post, so a POST fits any method. */
function names(name: string, request: Request): boolean {
  const [method, pattern] = name.split(' ');
  const [wanted, parts] = [pattern.split('/'), new URL(request.url()).pathname.split('/')];
  return [method, 'POST'].includes(request.method()) && wanted.length === parts.length && wanted.every((part, i) => part === parts[i] || /^(\*|~[0-9a-f]+)$/.test(part));
}

/** Knows what has become of the last action's writes. */
export class Writes {
  /** The status that each write of the next action got when it was recorded, or 0 where that is not known. */
  upcoming?: Record<string, number>;
  /** A script may be answering requests, or cutting them off. */
  rerouted = false;
  /** Those that a stub has answered, or that a check has looked at. */
  readonly excused = new WeakSet<Request>();
  private recorded: Record<string, number> = {};
  private sent: Write[] = [];
  private readonly answering = new Set<string>();
  private readonly heartbeats = new Set<string>();

  constructor(context: BrowserContext) {
    const note = (request: Request, change: Partial<Write>) => Object.assign(this.sent.find((one) => one.request === request) ?? {}, change);
    context.on('request', (request) => {
      if (!/^(GET|HEAD|OPTIONS)$/.test(request.method()) && !/^(ping|beacon)$/.test(request.resourceType())) this.sent.push({ request, status: 0, failure: '' });
    });
    context.on('requestfailed', (request) => note(request, { failure: request.failure()?.errorText ?? 'failed' }));
    context.on('response', (response) => {
      note(response.request(), { status: response.status() });
      this.answering.add(originOf(response.url()));
    });
    context.on('console', (message) => {
      const beat = /^rote:heartbeat (\S+ \S+) (\S+)$/.exec(message.text());
      if (beat) this.heartbeats.add(`${beat[1]} ${beat[2]}`);
    });
  }

  /** Notes that an action begins. Playwright may say so several times for one. */
  begin(): void {
    if (this.upcoming || this.sent.length) [this.recorded, this.upcoming, this.sent] = [this.upcoming ?? {}, undefined, []];
  }

  /** Whether the last action used to write, and has not yet. An autosave may still be waiting for its turn. */
  isOwed(): boolean {
    return Object.keys(this.recorded).length > 0 && !this.sent.length;
  }

  private isHeartbeat(request: Request): boolean {
    const digest = new TextEncoder().encode(`${new URL(request.url()).search.slice(1)} ${request.postData() ?? ''}`.replace(/\d+/g, '#'))
      .reduce((sum, byte) => Math.imul(sum ^ byte, 16777619) >>> 0, 2166136261);
    return request.method() !== 'DELETE' && [digest, 'opaque'].some((content) => this.heartbeats.has(`${labelOf(request)} ${content}`));
  }

  /** Throws for a write to the app that was lost, or that used to succeed and now gets a 5xx. */
  async vouch(app: { addresses: string[]; hasMoved: boolean; reportsError: () => Promise<boolean> }): Promise<void> {
    const sites = app.addresses.filter((address) => /^http/.test(address)).map(siteOf);
    for (const [i, { request, status, failure }] of this.rerouted ? [] : this.sent.entries()) {
      const aborted = isAbort(failure);
      const isRetried = this.sent.slice(i + 1).some(({ request: later }) => later.method() === request.method() && later.url() === request.url() && (aborted || later.postData() === request.postData()));
      if ((status ? status < 500 : !failure) || isRetried || this.excused.has(request) || !sites.includes(siteOf(request.url())) || this.isHeartbeat(request)) continue;
      const recorded = Object.entries(this.recorded).filter(([name]) => names(name, request)).map(([, was]) => was);
      const changes = request.method() !== 'POST';
      if (!status && (aborted ? changes && !app.hasMoved : changes || recorded.length || this.answering.has(originOf(request.url())))) {
        throw new Blocked(`The app never answered ${labelOf(request)} (${failure}), so rote cannot tell whether the change was saved.`);
      }
      if (!status || !recorded.length || Math.max(...recorded) >= 400) continue;
      if (Math.max(...recorded) > 0) throw new NotSo(`${labelOf(request)} returned status ${status}, and no step expects that.`, true);
      if (!await app.reportsError()) throw new Blocked(`${labelOf(request)} returned status ${status}, and the lock file does not say whether it used to succeed.`);
    }
  }
}
