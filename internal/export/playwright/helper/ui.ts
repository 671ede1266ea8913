import type { Frame, Locator, Page } from '@playwright/test';
import { Blocked, NotSo, generators, meets } from './values';
import { HORIZON, Watcher, describe, longestInput } from './watcher';
import type { Reading } from './watcher';
import { Company } from './people';
import { Clock, hasDay } from './days';
import { Mailbox } from './mailbox';
import { makeMove } from './moves';
import type { Errand, Move, Result, Target, Verdict } from './claims';
import { settings } from './generated';

type Reply = Partial<Move> & { answer: Verdict['answer'] | 'left'; why: string };
type ClickOptions = { button?: 'right'; clickCount?: number; modifiers?: ('Shift' | 'ControlOrMeta')[] };
type Reached = Reading & { key: string; locator: Locator };

/** Finds each control as rote's own replay does, and has Playwright operate it. All input is real input. */
export class Ui extends Watcher {
  /** What steps have remembered or returned. */
  values: Record<string, string> = {};
  response?: { method: string; url: string; status: number; body: () => Promise<string> };
  /** A request that was answered with an error, until a check looks at it. */
  refused?: string;
  overlays = settings.overlays;
  company = new Company<Ui>(this);
  clock = new Clock(settings.clock);
  private switched = false;
  /** Playwright's next action is a part of one that is under way. */
  private inMidst = false;
  /** The inferred checks that held before the last action, by their words. */
  private readonly oldNews = new Set<string>();

  /** A made-up value, which stays the same through the test. */
  random(kind: keyof typeof generators): string {
    return (this.values[`random.${kind}`] ??= generators[kind]());
  }

  /** Makes each of Playwright's own actions on a tab wait for the last one to settle. */
  async follow(page: Page): Promise<void> {
    page.on('download', (download) => {
      this.since.downloads.push(download);
      this.downloaded.push(download.suggestedFilename());
    });
    await page.addLocatorHandler(page.locator(':root'), () => (this.inMidst ? Promise.resolve() : this.markAction()), { noWaitAfter: true });
  }

  /** Waits for the last action to settle, and notes that the next begins. */
  async ready(): Promise<void> {
    await this.markAction();
    await this.company.noteAction();
  }

  /** Playwright may ask for this several times for one action, so the other people are told elsewhere. */
  private async markAction(): Promise<void> {
    await this.prepare(HORIZON.action);
    if (this.refused) throw new NotSo(this.refused, true);
    await this.vouchForWrites();
    for (const frame of this.frames()) await this.ask(frame, 'markAction');
    [this.since, this.response, this.gaveUp, this.switched] = [Watcher.nothing(this.page.url()), undefined, false, false];
    this.loads.markAction();
    this.hovers = false;
    this.writes.begin();
  }

  /** Notes how the page is now, as another person begins to do something. */
  async expectNews(): Promise<void> {
    if (this.unanswered === undefined) await this.ask(this.page.mainFrame(), 'expectNews');
  }

  /** Makes old the messages that the page has shown so far, since another person acts. */
  async markOthersAction(): Promise<void> {
    if (this.unanswered !== undefined) return;
    for (const frame of this.frames()) await this.ask(frame, 'markAction');
    this.since.swept = [];
  }

  /** Gives another person's action time to reach this page. Until the page changes, and for a check that says that it has not, that is the whole timeout. */
  async awaitOthers(unchanged: boolean): Promise<void> {
    this.company.awaited.delete(this);
    const waited = () => Date.now() - (this.company.othersActed.get(this) ?? 0);
    const hasNews = async () => this.unanswered !== undefined || await this.ask<boolean>(this.page.mainFrame(), 'hasNews') !== false;
    while (waited() < HORIZON.check || !(this.hurried || waited() >= settings.timeout || (!unchanged && await hasNews()))) await this.page.waitForTimeout(100);
  }

  /** Gives the status that each write of the next action got when it was recorded. */
  expectAnswers(statuses: Record<string, number>): void {
    this.writes.upcoming = statuses;
  }

  async prepare(horizon: number): Promise<void> {
    // fill() sends no key, so a harmless one follows for the pages that act on keyup.
    const owed = this.unanswered === undefined && await Promise.all(this.frames().map((frame) => frame.evaluate('window[Symbol.for("rote-owes-key")]').catch(() => false)));
    if (owed && owed.includes(true)) await this.page.keyboard.press('Shift');
    await this.settle(horizon);
    await this.dismissOverlays();
  }

  async dismissOverlays(): Promise<void> {
    for (const { see, click } of this.overlays) {
      const reading = await this.search('reach', { target: { role: 'control', name: click }, key: 'overlay', need: 'pointer' });
      if (reading.matches.length !== 1 || reading.obstacle || !meets((await this.readOne({ want: 'text' })).text, { contains: see })) continue;
      await this.awaitRest(reading.frame, 'overlay');
      this.inMidst = true;
      await reading.frame.locator('rote="overlay"').click().finally(() => { this.inMidst = false; });
      await this.settle(HORIZON.action);
    }
  }

  async waitFor<T>(horizon: number, attempt: () => Promise<T>): Promise<T> {
    await this.prepare(horizon);
    return this.until(horizon, () => this.dismissOverlays().then(attempt));
  }

  /** Waits until a target can be operated. Where it is hidden, it hovers over what holds it. */
  protected reach(target: Target, need: string): Promise<Reached> {
    const key = describe(target);
    let mayMakeWay = true;
    const look = async (): Promise<Reached> => {
      const reading = await this.search('reach', { target, key, need, mayMakeWay });
      if (reading.obstacle === 'in the way') {
        mayMakeWay = false;
        return this.work(reading.frame, { job: 'make way' }).then(look);
      }
      return { ...reading, key, locator: reading.frame.locator(`rote=${JSON.stringify(key)}`) };
    };
    return this.waitFor(HORIZON.action, async () => {
      let found = await look();
      if (found.obstacle === 'unhovered' && !found.matches.length) found = await found.locator.hover().then(look);
      if (found.matches.length > 1) throw new Blocked(`${found.matches.length} elements match ${key}.`, false);
      if (found.obstacle === 'doubtful') throw new Blocked(`Nothing on the page clearly matches ${key}. ${found.by}`, false);
      if (!found.matches.length) throw new NotSo(`${key} is ${found.obstacle ? 'hidden' : 'not on the page'}.`);
      if (found.obstacle) throw new NotSo(`${key} is ${found.obstacle}${found.by ? ` by ${found.by}` : ''}.`);
      for (const one of found.matched ?? []) this.known.add(one);
      return found;
    });
  }

  /** Playwright takes any two equal frames for rest, and a busy browser draws such pairs in mid-move. */
  private async awaitRest(frame: Frame, key: string): Promise<void> {
    const aim = await this.ask<{ moving?: boolean }>(frame, 'aim', { key, patience: longestInput(), direct: false });
    if (aim?.moving) throw new NotSo(`Could not click ${key}: it keeps moving.`, true);
  }

  private async clickOn({ frame, key, locator, spot }: Reached, options: ClickOptions = {}): Promise<void> {
    await this.awaitRest(frame, key);
    await this.company.noteAction();
    await locator.click({ ...options, position: spot });
  }

  /** Makes the moves that a routine in the page asks for, and returns how it has ended. */
  private async work(frame: Frame, errand: Errand): Promise<Pick<Verdict, 'answer' | 'why'>> {
    this.inMidst = true;
    try {
      for (let request: object | null = { ...errand, patience: settings.timeout }, finishing = false; ; request = null) {
        const reply: Reply | undefined = finishing && this.since.dialogs.length ? undefined : await this.ask<Reply>(frame, 'work', request);
        if (!reply || reply.answer === 'left') return { answer: finishing ? 'yes' : 'unsure', why: 'the page navigated away before the action finished' };
        if (!reply.move) return { answer: reply.answer, why: reply.why };
        finishing ||= Boolean(reply.last);
        if (reply.move === 'click') await this.awaitRest(frame, 'hand');
        await makeMove(frame, reply as Move);
        await this.settle(HORIZON.action);
      }
    } finally {
      this.inMidst = false;
    }
  }

  private async operate({ frame, key }: Reached, errand: Errand): Promise<void> {
    await this.ready();
    const { answer, why } = await this.work(frame, { ...errand, key });
    if (answer !== 'yes') throw answer === 'no' ? new NotSo(`Could not operate ${key}: ${why}.`) : new Blocked(`Could not operate ${key}: ${why}.`);
  }

  /** Scrolls or opens the page for a target. Whether that has worked shows when the target is reached. */
  private async lookFor(job: 'seek' | 'uncover', target: Target): Promise<void> {
    await this.prepare(HORIZON.action);
    await this.work(this.page.mainFrame(), { job, target });
  }

  /** Waits until the last gesture has its result. One that has opened a dialog or another page has had an effect. */
  async prove(result: Result, frame: Frame = this.page.mainFrame()): Promise<void> {
    const look = async () => {
      const verdict = this.since.dialogs.length ? undefined : await this.ask<Verdict>(frame, 'proveResult', { ...result, status: this.status() });
      // What a field holds may be a secret, so the message leaves it out.
      if (verdict && verdict.answer !== 'yes') throw new NotSo(`The last action did not have the expected effect on ${result.key ?? 'its field'}.`);
    };
    // An app takes a tick or an arrival back when its request fails, so those are judged on the settled page.
    if (result.state || result.arrival) return this.waitFor(HORIZON.action, look);
    await look().catch(async () => {
      if (result.value !== undefined || result.typed !== undefined) await this.work(frame, { job: 'enter lost input' });
      await this.until(HORIZON.action, look);
    });
  }

  async click(target: Target, { arrives, finds, ...options }: ClickOptions & { arrives?: boolean; finds?: boolean } = {}): Promise<void> {
    if (finds) await this.lookFor('uncover', target);
    const found = await this.reach(target, 'pointer');
    const { provable, key, frame } = found;
    if (arrives) await this.ask(frame, 'proveResult', { key, departure: true });
    await this.clickOn(found, options);
    if (!provable && !arrives) return;
    await this.prove({ reaction: provable, arrival: arrives }, frame).catch(() => {
      if (!this.since.tabs.length) throw new Blocked(`The click on ${describe(target)} ${arrives ? 'did not open another page' : 'had no effect'}.`);
    });
  }

  async hover(target: Target): Promise<void> {
    const { locator } = await this.reach(target, 'hover');
    await this.company.noteAction();
    await locator.hover();
    this.hovers = true;
  }

  async fill(target: Target, text: string, { keys = false } = {}): Promise<void> {
    Mailbox.current?.typed.push(text);
    const found = await this.reach(target, 'typing');
    const { locator, key, frame } = found;
    if (found.worked || hasDay(text)) return this.operate(found, { job: 'enter', value: text, keys });
    const typed = keys && text !== '' && !text.includes('\n') && !/^(week|color|range)$/.test(await locator.getAttribute('type') ?? '');
    await this.company.noteAction();
    await locator.fill(typed ? '' : text);
    if (typed) await this.page.keyboard.type(text);
    await this.prove({ key, value: text }, frame);
  }

  private async focus(found: Reached): Promise<void> {
    await found.locator.evaluate((el: HTMLInputElement) => {
      if ((el.getRootNode() as Document).activeElement === el) return;
      el.focus();
      if (el.isContentEditable) getSelection()?.selectAllChildren(el);
      if (el.isContentEditable) getSelection()?.collapseToEnd();
      else if (typeof el.selectionStart === 'number') el.selectionStart = el.value.length;
    });
    await this.ready();
  }

  /** Adds text with real keys, to a field or else wherever the focus is. */
  async type(text: string, target: Target = { focused: true }): Promise<void> {
    Mailbox.current?.typed.push(text);
    const found = await this.reach(target, 'typing');
    if (found.worked || hasDay(text)) return this.operate(found, { job: 'enter', value: text, adds: true });
    await this.focus(found);
    await this.page.keyboard.type(text);
    await this.prove({ key: found.key, typed: text }, found.frame);
  }

  async press(key: string, target?: Target): Promise<void> {
    await (target ? this.focus(await this.reach(target, 'enabled')) : this.ready());
    await this.page.keyboard.press(key);
  }

  async blur(target: Target): Promise<void> {
    const { locator } = await this.reach(target, 'presence');
    await this.company.noteAction();
    await locator.blur();
  }

  /** Chooses options by their labels, in a dropdown, a list, an autocomplete or a menu. */
  async select(target: Target, ...options: string[]): Promise<void> {
    await this.operate(await this.reach(target, 'choice'), { job: 'choose', options });
  }

  /** Takes options out of a multi-select or a field of tags. */
  async deselect(target: Target, ...options: string[]): Promise<void> {
    await this.operate(await this.reach(target, 'choice'), { job: 'unchoose', options });
  }

  private async setState(target: Target, state: 'checked' | 'expanded', wanted: boolean): Promise<void> {
    const found = await this.reach(target, state === 'expanded' ? 'unfolding' : 'pointer');
    const { key, frame } = found;
    const is = (await this.readOne({ target, want: 'states', purpose: 'click' })).states[state];
    if (is === undefined) throw new Blocked(`${describe(target)} does not show whether it is ${state}.`);
    await (is === wanted ? this.ready() : this.clickOn(found));
    await this.prove({ key, state, wanted }, frame);
  }

  async setExpanded(target: Target, expanded: boolean): Promise<void> {
    await this.setState(target, 'expanded', expanded);
  }

  /** Ticks or clears a box, however it is drawn. With `only`, it clears the others of its group. */
  async setChecked(target: Target, checked: boolean, { only = false } = {}): Promise<void> {
    await this.setState(target, 'checked', checked);
    if (!only) return;
    await this.until(0, async () => {
      const others = await this.readOne({ target, want: 'group' });
      if (!others.parts.length) return;
      await this.ask(others.frame, 'reach', { ref: others.parts[0], key: 'other', need: 'pointer' });
      await this.awaitRest(others.frame, 'other');
      await others.frame.locator('rote="other"').click();
      throw new NotSo('Other checkboxes are still checked.');
    });
  }

  async scroll(direction?: 'top' | 'bottom' | 'up' | 'down', target?: Target): Promise<void> {
    if (target && !direction) await this.lookFor('seek', target);
    const found = target && await this.reach(target, 'presence');
    await this.ready();
    if (found && !direction) await found.locator.scrollIntoViewIfNeeded();
    else await this.ask(found?.frame ?? this.page.mainFrame(), 'scrollOn', { ref: found?.matches[0].ref, direction: direction ?? 'down' });
  }

  /** Drags in several moves, since sortable lists ignore a single jump. */
  async drag(target: Target, onto: Target): Promise<void> {
    const { locator: to, frame: toFrame } = await this.reach(onto, 'presence');
    const { locator, frame } = await this.reach(target, 'pointer');
    await this.prove({ drag: true }, frame);
    await this.company.noteAction();
    await locator.hover();
    await this.page.mouse.down();
    // The drag must begin before a scroll puts something else under the mouse.
    const from = await locator.boundingBox();
    if (from) await this.page.mouse.move(from.x + from.width / 2 + 6, from.y + from.height / 2);
    await to.evaluate((el) => el.scrollIntoView({ block: 'nearest' }));
    const box = await to.boundingBox();
    for (const steps of box ? [12, 2] : []) await this.page.mouse.move(box!.x + box!.width / 2 + (steps % 3), box!.y + box!.height / 2, { steps });
    await this.page.mouse.up();
    // A drop into another frame leaves no trace in this one.
    if (frame !== toFrame) return;
    await this.prove({ drop: true }, frame).catch(() => {
      throw new Blocked(`Dragging ${describe(target)} had no effect.`);
    });
  }

  /** Gives files to a file field, hidden or not, or to the chooser that the target opens. */
  async upload(target: Target, ...files: string[]): Promise<void> {
    if (target.role !== 'file') {
      const [chooser] = await Promise.all([this.page.waitForEvent('filechooser'), this.click(target)]);
      return chooser.setFiles(files);
    }
    const field = await this.waitFor(HORIZON.action, async () => {
      const found = await this.readOne({ target, want: 'states' }).catch(() => this.readOne({ target, want: 'states', hidden: true }));
      if (!found.states.enabled) throw new NotSo(`${describe(target)} is disabled.`);
      return found;
    });
    await this.company.noteAction();
    await field.frame.locator(`rote="${field.ref}"`).setInputFiles(files);
  }

  /** The text or the value of an element, which must have one. */
  textOf(target: Target): Promise<string> {
    return this.waitFor(HORIZON.check, async () => {
      const text = (await this.readOne({ target, want: 'text' })).text.replace(/\s+/g, ' ').trim();
      if (!text) throw new NotSo(`${describe(target)} is empty.`);
      return text;
    });
  }

  /** Lets so many of a span of time pass. */
  async pass(count: number | string, { months = 0, days = 0, seconds = 0 }): Promise<void> {
    if (!/^\d{1,6}$/.test(String(count))) throw new Blocked(`"${count}" is not a whole number.`);
    await this.ready();
    this.clock.pass({ months: months * Number(count), days: days * Number(count), seconds: seconds * Number(count) });
    for (const seat of this.company.seats.values()) await seat.applyClock();
  }

  /** Sets the clock of every tab, and of all that are still to open. The timers that are due by then fire. */
  async applyClock(): Promise<void> {
    const setting = { fixed: this.clock.fixed, passed: this.clock.passed };
    await this.context.addInitScript(`window[Symbol.for('rote')]?.call('setClock', ${JSON.stringify(setting)})`);
    const frames = this.context.pages().flatMap((tab) => tab.frames()).filter((frame) => frame.url() !== '');
    for (const name of ['setClock', 'fireDueTimers']) for (const frame of frames) await this.ask(frame, name, setting);
  }

  /** Moves through the tab's history, which must have such a page. */
  async go(direction: 'back' | 'forward'): Promise<void> {
    await this.ready();
    const staysInPage = await this.page.evaluate(`globalThis.navigation?.${direction === 'back' ? 'canGoBack' : 'canGoForward'}`);
    const before = this.page.url();
    const response = await this.page[direction === 'back' ? 'goBack' : 'goForward']({ waitUntil: 'commit' });
    if (!response && staysInPage === false && this.page.url() === before) throw new Blocked(`The tab has no page to go ${direction} to.`);
  }

  /** An answer with a text is for a prompt, and that to a question is for no alert. */
  answerNextDialog(accept: boolean, { text = '', question = false } = {}): void {
    this.answers.push({ accept, text, question });
  }

  /** Makes another tab the current one, and returns it. */
  switchTab(to: 'new' | 'just_opened' | 'previous' | number | { title: string }): Promise<Page> {
    return this.waitFor(HORIZON.action, async () => {
      const tabs = this.context.pages();
      const fresh = tabs.filter((tab) => !this.visited.includes(tab) && (to === 'new' || this.since.tabs.includes(tab))).at(-1);
      const titles = await Promise.all(tabs.map((tab) => (typeof to === 'object' ? tab.title() : '')));
      const tab = typeof to === 'number' ? tabs.at(to > 0 ? to - 1 : to) : typeof to === 'object' ? tabs[titles.findIndex((title) => meets(title, to.title))]
        : to === 'previous' ? this.visited.filter((one) => !one.isClosed()).at(-2) : fresh ?? (to === 'new' && this.switched ? this.page : undefined);
      if (!tab) throw new NotSo(`There is no such tab: ${JSON.stringify(to)}.`);
      if (!this.visited.includes(tab)) await this.follow(tab);
      [this.visited, this.switched] = [[...this.visited.filter((one) => one !== tab), tab], true];
      await tab.bringToFront();
      return tab;
    });
  }

  /** Closes the current tab, and returns the one before it. */
  async closeTab(): Promise<Page> {
    if (this.visited.filter((tab) => !tab.isClosed()).length < 2) throw new Blocked('There is no tab to return to.');
    await this.ready();
    await this.page.close();
    return this.page;
  }

  /** Looks once at the settled page, and says whether some checks hold. */
  async holds(checks: () => Promise<void>): Promise<boolean> {
    this.hurried = true;
    return checks().then(() => true, (error) => {
      if (String(error?.message).includes('Blocked: ')) throw error;
      return false;
    }).finally(() => { this.hurried = false; });
  }

  /** Looks ahead of an action whether a check that a model has inferred holds already. */
  async noteWhether(words: string, check: () => Promise<void>): Promise<void> {
    this.oldNews.delete(words);
    if (this.page.url() !== 'about:blank' && await this.holds(check).catch(() => false)) this.oldNews.add(words);
  }

  confirmNews(words: string): void {
    if (this.oldNews.has(words)) throw new Blocked(`It proves nothing to ${words}: that was already true before the last action.`);
  }
}
