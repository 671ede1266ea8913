import type { BrowserContext, Download, Frame, Page, Response } from '@playwright/test';
import { Blocked, NotSo, meets } from './values';
import type { Claim, Referral, Target, Verdict } from './claims';
import { Needs } from './access';
import { OwnClipboard } from './clipboard';
import { Loads, opensPage } from './loads';
import type { Unfinished } from './loads';
import { Pdfs } from './pdfs';
import { Writes } from './writes';
import { IN_PAGE, settings } from './generated';

export interface Match {
  frame: Frame; ref: number; parts: number[]; what: string; text: string;
  states: Record<string, boolean | undefined>; frames?: number[];
}

export interface Reading { frame: Frame; matches: Match[]; matched?: string[]; obstacle?: string; by?: string; provable?: boolean; worked?: boolean; spot?: { x: number; y: number } }
export interface Query { target?: Target; one?: boolean; hidden?: boolean; want?: string; detail?: string; key?: string; need?: string; purpose?: string; mayMakeWay?: boolean }

/** The longest timer that counts as part of the last action, before each kind of thing. */
export const HORIZON = { action: 500, check: 1000, absence: 2000 };

export const describe = (target?: Target): string => (target ? JSON.stringify(target) : 'the page');
const innerLinks = (target: Target | undefined, n: number): Target | undefined => (target && n ? { ...target, within: innerLinks(target.within, n - 1) } : undefined);
const pause = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms));

/** How long the app may take over a request. */
export const longestAnswer = (): number => Math.max(settings.timeout, 30_000);

/** How long an element that is ready may take to get its input. A short timeout must not fail that on a busy machine. */
export const longestInput = (): number => Math.max(settings.timeout, 4000);

const stillWaiting = (label: string) => new Blocked(`The page is still waiting for ${label}, so the outcome is not known.`);

/** Reads pages as a person would, and knows what the last action has brought about. */
export class Watcher {
  /** The tabs that have been current, the current one last. */
  visited: Page[];
  since = Watcher.nothing();
  /** The names of the downloads of all actions. */
  readonly downloaded: string[] = [];
  readonly consoleErrors: string[] = [];
  /** The answers that are given ahead of their dialogs. */
  readonly answers: { accept: boolean; text?: string; question?: boolean }[] = [];
  readonly clipboard = new OwnClipboard();
  readonly needs = new Needs();
  protected readonly pdfs = new Pdfs();
  /** Is told when a leave warning is dismissed. */
  protected onStay?: () => void;
  unanswered?: string;
  readonly writes: Writes;
  protected readonly loads: Loads;
  /** Something has outlasted the wait for it since the last action. */
  protected gaveUp = false;
  /** Makes checks look only once, as the condition of an if does. */
  hurried = false;
  /** The last action was to put the mouse on something. */
  hovers = false;
  /** Leaves dialogs to the user's script that is running. */
  scripted = false;
  /** What has matched in this test, as the script in the page names it. */
  protected known = new Set<string>();
  /** The answers that have brought pages. */
  private readonly documents: Response[] = [];

  constructor(page: Page, readonly baseURL = '', readonly context: BrowserContext = page.context()) {
    [this.visited, this.loads, this.writes] = [[page], new Loads(context, () => this.since.downloads.length), new Writes(context)];
    context.on('requestfailed', (request) => this.needs.failed(request.failure()?.errorText ?? '', request.url(), opensPage(request)));
    context.on('page', (tab) => this.pdfs.claim(tab));
    context.on('response', (response) => {
      this.since.responses.push(response);
      void this.needs.answered(response, opensPage(response.request()));
      if (opensPage(response.request()) && this.pdfs.note(response)) this.since.pdfs.push(response.url());
      if (opensPage(response.request()) && !/^(20[45]|30[1-378])$/.test(String(response.status()))) this.documents.push(response);
    });
    context.on('weberror', (error) => this.consoleErrors.push(error.error().message));
    context.on('console', (message) => {
      if (message.type() === 'error' && !message.location().url.endsWith('/favicon.ico')) this.consoleErrors.push(message.text());
      if (message.text().startsWith('rote:swept ')) this.since.swept.push(...JSON.parse(message.text().slice(11)));
    });
    context.on('dialog', (dialog) => {
      this.since.dialogs.push(dialog.message());
      this.since.asked ||= dialog.type() !== 'alert';
      if (this.scripted) return;
      const [next] = this.answers;
      const fits = !next || (next.text ? dialog.type() === 'prompt' : !next.question || dialog.type() !== 'alert');
      const answer = (fits ? this.answers.shift() : undefined) ?? (/alert|beforeunload/.test(dialog.type()) ? { accept: true } : undefined);
      if (!answer) this.unanswered = dialog.message();
      else if (fits) this.since.answered++;
      (answer?.accept ? dialog.accept(answer.text || dialog.defaultValue()) : dialog.dismiss()).catch(() => {});
      if (dialog.type() === 'beforeunload' && !answer?.accept) this.onStay?.();
    });
  }

  static nothing(address = '') {
    return { address, responses: [] as Response[], downloads: [] as Download[], dialogs: [] as string[], asked: false, answered: 0, pdfs: [] as string[], swept: [] as { text: string; mood: string }[], tabs: [] as Page[] };
  }

  get page(): Page {
    return this.visited.filter((page) => !page.isClosed()).at(-1) ?? this.visited[0];
  }

  /** The address of the current tab, as a person would see it. */
  address(): string {
    return this.pdfs.in(this.page) || this.page.url();
  }

  refusePdf(): void {
    if (this.pdfs.in(this.page)) throw new Blocked('The tab shows a PDF, whose content rote cannot read.');
  }

  /** Calls rote's script in a frame. It gives undefined if the document goes away meanwhile. */
  async ask<T>(frame: Frame, name: string, argument?: unknown): Promise<T | undefined> {
    if (this.unanswered !== undefined) throw new NotSo(`No step answers the dialog "${this.unanswered}".`, true);
    if (['judge', 'read', 'reach'].includes(name)) this.refusePdf();
    const call = `window[Symbol.for('rote')]?.call(${JSON.stringify(name)}, ${JSON.stringify(argument ?? null)})`;
    try {
      const reply = await frame.evaluate<string | undefined>(call) ?? await frame.evaluate(IN_PAGE).then(() => frame.evaluate<string>(call));
      return reply === undefined ? undefined : JSON.parse(reply) as T;
    } catch (error) {
      if (/context was destroyed|detached|cannot find context|navigation|promise was collected/i.test(String(error))) return undefined;
      throw error;
    }
  }

  frames(): Frame[] {
    return this.page.frames().filter((frame) => frame.url() !== '').reverse();
  }

  private async unfinished(horizon: number, patience: number): Promise<Unfinished[]> {
    for (const deadline = Date.now() + patience; ; await pause(20)) {
      if (this.unanswered !== undefined) return [];
      const open: Unfinished[] = [];
      for (const frame of this.frames()) open.push(...await this.ask<Unfinished[]>(frame, 'settle', { horizon, patience: Math.max(deadline - Date.now(), 0) }) ?? [{ label: 'the next page' }]);
      open.unshift(...this.loads.unfinished());
      if (!open.length || Date.now() >= deadline) return open;
    }
  }

  /** Waits for the work that the last action started. What outlasts the timeout gets more time by its claim. */
  async settle(horizon: number): Promise<void> {
    const deadline = Date.now() + longestAnswer();
    let open = await this.unfinished(horizon, settings.timeout);
    while (open.some(({ claim }) => claim) && Date.now() < deadline) open = await this.unfinished(horizon, 1000);
    const needed = open.find(({ claim }) => claim === 'needed');
    if (needed) throw stillWaiting((needed.request ? needed : open.find(({ request }) => request) ?? needed).label);
    if (!open.length) return;
    this.gaveUp = true;
    for (const frame of this.frames()) await this.ask(frame, 'giveUp');
  }

  /** Names a request that could still overturn a verdict. */
  private async pending(verdict: 'unmet' | 'absent' | 'present', claim?: Claim): Promise<string | undefined> {
    if (this.unanswered !== undefined) return undefined;
    let label = verdict === 'present' ? undefined : this.loads.unloaded(this.page, true);
    for (const frame of this.frames()) label ??= await this.ask<string | null>(frame, 'pending', { verdict, claim }) ?? undefined;
    return label;
  }

  /** Keeps a check that holds from passing on a page that is still waiting for what would overturn it. */
  async doubtWhileUnanswered(absence: boolean, claim?: Claim): Promise<void> {
    const label = (this.gaveUp || this.loads.unloaded(this.page, true)) && await this.pending(absence ? 'absent' : 'present', claim);
    if (label) throw Object.assign(new Blocked('The check passes so far.', false), { awaits: label });
  }

  /** Asks a frame, and then those of its frames that lie within the target's containers. */
  async search(name: 'read' | 'reach', query: Query, frame = this.page.mainFrame()): Promise<Reading> {
    const answer = await this.ask<Reading & { onward: { frame: number; links: number }[] }>(frame, name, query);
    if (!answer) throw new NotSo('The page is still navigating.');
    const reading: Reading = { ...answer, frame, matches: answer.matches.map((match) => ({ ...match, frame })) };
    for (const match of reading.matches) {
      for (const ref of match.frames ?? []) {
        const child = await this.frameIn(frame, ref);
        for (const whole of child ? (await this.search('read', { want: 'text' }, child)).matches : []) {
          match.text += `\n${whole.text}`;
        }
      }
    }
    for (const next of answer.onward) {
      const child = await this.frameIn(frame, next.frame);
      if (!child) continue;
      const more = await this.search(name, { ...query, target: innerLinks(query.target, next.links) }, child);
      if (!reading.matches.length && (more.matches.length || more.obstacle)) Object.assign(reading, { obstacle: more.obstacle, by: more.by, spot: more.spot, provable: more.provable, worked: more.worked, frame: more.frame });
      reading.matched = [...reading.matched ?? [], ...more.matched ?? []];
      reading.matches.push(...more.matches.filter((match) => !reading.matches.some((have) => have.frame === match.frame && have.ref === match.ref)));
    }
    return reading;
  }

  /** Has the script in the page judge a claim once, with all that only the browser knows. */
  async judge(claim: Claim): Promise<Verdict> {
    const [only, ...more] = claim.that ?? [];
    // The page cannot be asked under a dialog, whose message is all that shows.
    if (this.unanswered !== undefined && !claim.target && !more.length && only?.match === 'contains' && meets(this.unanswered, { contains: only.value ?? '', cased: only.cased })) {
      return { answer: Boolean(claim.not) === Boolean(only.not) ? 'yes' : 'no', why: 'A browser dialog shows it.', seen: this.unanswered };
    }
    const offPage = [...this.since.dialogs.map((text) => ({ text, mood: '' })), ...this.since.swept];
    const opened = this.since.dialogs.length ? 'dialog' : this.since.tabs.length ? 'tab' : '';
    const verdict = await this.judgeIn(this.page.mainFrame(), { claim, offPage, opened, status: this.status(), known: [...this.known], hurried: this.hurried });
    for (const one of verdict.matched ?? []) this.known.add(one);
    return verdict;
  }

  private async judgeIn(frame: Frame, request: object): Promise<Verdict> {
    const answers: Record<string, Verdict | null> = {};
    for (;;) {
      const reply = await this.ask<Verdict & Referral>(frame, 'judge', { ...request, answers });
      if (!reply) throw new NotSo('The page is still navigating.');
      if (!reply.ask?.length) return reply;
      for (const question of reply.ask) {
        const child = await this.frameIn(frame, question.frame);
        answers[question.key] = child ? await this.judgeIn(child, question.request) : null;
      }
    }
  }

  /** The HTTP status of the current tab's document, or 0. */
  status(): number {
    const isHere = (response: Response) => {
      try {
        return response.frame() === this.page.mainFrame();
      } catch {
        return false; // its tab closed before it had a frame
      }
    };
    return this.documents.filter(isHere).at(-1)?.status() ?? 0;
  }

  async frameIn(parent: Frame, ref: number): Promise<Frame | undefined> {
    const handle = await parent.evaluateHandle<Element>(`window[Symbol.for('rote')].keptElement('${ref}')`);
    const frame = await handle.asElement()?.contentFrame();
    return frame?.url() ? frame : undefined;
  }

  /** Reads the one element that a target must match. */
  async readOne(query: Query): Promise<Match> {
    const { matches } = await this.search('read', { ...query, one: true });
    if (matches.length > 1) throw new Blocked(`${matches.length} elements match ${describe(query.target)}.`, false);
    if (!matches.length) throw new NotSo(`${describe(query.target)} is not on the page.`);
    return matches[0];
  }

  /** Tries something on the settled page until it succeeds, or the timeout has passed with no answer on its way. */
  async until<T>(horizon: number, attempt: () => Promise<T>): Promise<T> {
    const last = Date.now() + longestAnswer();
    await this.settle(horizon);
    for (let deadline = Date.now() + settings.timeout, overtime = false; ;) {
      try {
        return await attempt();
      } catch (error) {
        const { awaits } = error as { awaits?: string };
        if (!(error instanceof NotSo || error instanceof Blocked) || error.final || (this.hurried && !awaits)) throw error;
        await pause(50);
        // A state that the page only passes through must satisfy nothing.
        while (Date.now() >= deadline || (await this.unfinished(horizon, deadline - Date.now())).some(({ request }) => request)) {
          const label = awaits ?? await this.pending('unmet');
          if (label && Date.now() > last) throw stillWaiting(label);
          if (!label && !overtime) throw await this.vouchForWrites().then(() => error, (lost) => (lost instanceof Blocked ? lost : error));
          [deadline, overtime] = [Date.now() + Math.min(settings.timeout, 1000), label !== undefined];
        }
      }
    }
  }

  /** Throws for a write of the last action that has not gone through, whatever the page makes of it. */
  vouchForWrites(): Promise<void> {
    return this.writes.vouch({
      addresses: [this.page.url(), this.baseURL], hasMoved: !this.loads.acting || this.page.url() !== this.since.address,
      reportsError: async () => (await this.judge({ quantifier: 'some', target: { noun: 'message', where: [{ mood: 'error' }] } })).answer === 'yes',
    });
  }
}
