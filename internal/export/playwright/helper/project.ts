import { exec } from 'node:child_process';
import * as fs from 'node:fs';
import * as path from 'node:path';
import { promisify } from 'node:util';
import { expect as baseExpect, selectors, test as baseTest } from '@playwright/test';
import type { Page, Request, TestInfo } from '@playwright/test';
import { dotEnv } from './dotenv';
import { attachCoveredScreenshot } from './screenshots';
import { Blocked, NotSo, env, fill } from './values';
import { HORIZON, longestAnswer, longestInput } from './watcher';
import { EmailSteps } from './email';
import { Mailbox } from './mailbox';
import { Ui } from './ui';
import { failsPreflight } from './preflight';
import { runScript } from './script';
import { certificatesFor, credentialsFor, loginIn } from './access';
import type { Credentials } from './access';
import { fetchByHops, kindOf, requireHops, ruleHops } from './hops';
import type { HopRule } from './hops';
import { exclusively, isEmptyLogin, renewalOf, unlessFailedBefore } from './logins';
import type { SavedLogin } from './logins';
import { authenticatorOf, unusedCode } from './totp';
import type { Target } from './claims';
import { needPlaywright } from './version';
import { readSessionStorage, replaceSessionStorage } from './storage';
import type { TabStorage } from './storage';
import { AMBIENT, IN_PAGE, settings } from './generated';

/** How to sign in: by steps, or from a storageState file. `check` answers with 2xx while that holds. `maxAge` is in milliseconds. */
export interface Login { name: string; steps?: (page: Page, ui: App) => Promise<void>; file?: string; check?: string; maxAge?: number }

/** A path from the project's folder. */
export const projectFile = (...parts: string[]): string => path.resolve(path.dirname(baseTest.info().file), settings.root, ...parts);

/** What a path such as items.0.id leads to in JSON. The path "." is the whole text. */
export function pick(text: string, at: string): string {
  const steps = at.replace(/^\$/, '').split(/[.[\]]/).filter(Boolean);
  let value: unknown = text.trim();
  try {
    value = JSON.parse(text);
  } catch {
    // Plain text is its own value.
  }
  for (const step of steps) value = value && typeof value === 'object' ? new Map(Object.entries(value)).get(step) : undefined;
  if (value === undefined || value === null || value === '') throw new Blocked(`The result has nothing at "${at}".`);
  return typeof value === 'string' ? value : JSON.stringify(value);
}

/** As in rote, any line, any part of a pipeline and any unset variable fails a command. Not every sh has pipefail. */
function strictly(command: string): string {
  if (!/(^|[^|])\|([^|]|$)/.test(command)) return `set -eu; ${command}`;
  const quoted = `'${command.replaceAll("'", `'\\''`)}'`;
  return `if (set -o pipefail) 2>/dev/null; then set -o pipefail; elif command -v bash >/dev/null; then exec bash --posix -O xpg_echo -euo pipefail -c ${quoted}; fi; set -eu; ${command}`;
}

const isBlockedHost = (address: string) => settings.blockHosts.some((host) => `.${new URL(address).hostname}`.endsWith(`.${host.replace(/^\*\./, '').toLowerCase()}`));

const USUAL_TIMEOUT = settings.timeout;
/** How long a request, a command or a script may take, unless rote.yaml says. */
const ERRAND_TIME = 60_000;

async function inTime<T>(limit: number, work: (signal: AbortSignal) => Promise<T>): Promise<T> {
  const signal = AbortSignal.timeout(limit);
  const late = new Promise<never>((_, reject) => signal.addEventListener('abort', () => reject(new Blocked(`It timed out after ${limit / 1000}s.`))));
  return Promise.race([late, work(signal)]);
}

/** Adds what a project's own steps need: requests, commands, scripts, stubs and logins. */
export class App extends Ui {
  /** The header for each origin that is sent credentials unasked. */
  private readonly authorizations: Record<string, string> = {};
  private readonly hopRule: HopRule = (url) => (isBlockedHost(url) ? undefined : this.headersFor(url));

  private readonly underWay = new Set<Request>();
  readonly email: EmailSteps = new EmailSteps(this);

  constructor(page: Page, baseURL = '', readonly hasProxyLogin = false) {
    super(page, baseURL);
    this.context.on('request', (request) => /^(fetch|xhr|script|document)$/.test(request.resourceType()) && this.underWay.add(request) && this.allowForSettling());
    this.context.on('requestfinished', (request) => this.underWay.delete(request) && this.allowForSettling());
    this.context.on('requestfailed', (request) => this.underWay.delete(request) && this.allowForSettling());
  }

  /** An action's time includes the wait for the one before it to settle, which is longer while a request is under way. */
  private allowForSettling(): void {
    this.context.setDefaultTimeout(longestInput() + (this.underWay.size ? longestAnswer() + 2000 : longestInput()));
  }

  /** Says how long steps wait from now on: so many milliseconds, or as long as usual. */
  setTimeout(timeout = USUAL_TIMEOUT): void {
    settings.timeout = timeout;
    this.allowForSettling();
    this.context.setDefaultNavigationTimeout(Math.max(timeout, 30_000));
  }

  resolve(address: string): URL {
    return new URL(address.trim(), this.baseURL || undefined);
  }

  headersFor(address: string): Record<string, string> {
    const own = this.baseURL && new URL(address).origin === new URL(this.baseURL).origin;
    const authorization = this.authorizations[new URL(address).origin];
    return { ...Object.fromEntries(Object.entries(own ? settings.headers : {}).map(([name, value]) => [name.toLowerCase(), fill(value)])), ...authorization && { authorization } };
  }

  /** Sends credentials as a header, since Playwright answers every challenge with the login of a proxy that has one. */
  async authorize({ origin, username, password }: Credentials): Promise<void> {
    this.authorizations[origin] = `Basic ${Buffer.from(`${username}:${password}`).toString('base64')}`;
    await this.routeAll();
  }

  /** Opens an address that may be a file's. A user and password in it are kept for its origin, since a page that has them in its own address cannot fetch. */
  async open(address: string): Promise<void> {
    const login = loginIn(address.trim());
    if (login) {
      this.needs.credentials = [login, ...this.needs.credentials];
      needPlaywright('1.64', 'A user and password in an address');
      await (this.hasProxyLogin ? this.authorize(login) : this.context.setHTTPCredentials(this.needs.credentials));
    }
    if (this.page.url() === 'about:blank') await this.company.noteAction();
    await this.page.goto(login ? address.replace(/\/\/[^/]*@/, '//') : address, { waitUntil: 'commit' }).catch((error) => {
      if (!String(error).includes('Download is starting')) throw error;
    });
  }

  /** Waits for a move to another page, or until its leave warning is dismissed. */
  async unlessStaying(leaving: Promise<unknown>): Promise<void> {
    await Promise.race([new Promise<void>((resolve) => { this.onStay = resolve; }), leaving]);
  }

  /** Closes the current tab unless its leave warning keeps it, and returns the one that is current then. */
  override async closeTab(): Promise<Page> {
    if (this.visited.filter((tab) => !tab.isClosed()).length < 2) throw new Blocked('There is no tab to return to.');
    await this.ready();
    await this.unlessStaying(Promise.all([this.page.waitForEvent('close'), this.page.close({ runBeforeUnload: true })]));
    return this.page;
  }

  /** Makes current the tab in which the last action has opened a PDF, and returns it. */
  async switchToPdf(): Promise<Page> {
    const tab = await this.waitFor(HORIZON.action, async () => {
      const found = this.since.tabs.find((one) => !this.visited.includes(one) && this.pdfs.in(one));
      if (!found) throw new NotSo('No PDF has opened in a new tab.');
      return found;
    });
    return this.switchTab(this.context.pages().indexOf(tab) + 1);
  }

  override async dismissOverlays(): Promise<void> {
    if (!this.pdfs.in(this.page)) await super.dismissOverlays();
  }

  /** Puts a text on the test's own clipboard, after whatever the last action copies. */
  async copy(text: string): Promise<void> {
    await this.settle(HORIZON.check);
    this.clipboard.content = { 'text/plain': text };
  }

  /** What a Given step says of the clipboard, once the page may have been meant to put it there. */
  assumeCopied(text: string): Promise<void> {
    return this.waitFor(HORIZON.check, async () => {
      if (!this.clipboard.meets({ contains: text }, false)) throw new Blocked('The clipboard does not contain that, and rote cannot tell whether the step should check it or set it.', false);
    });
  }

  /** Enters the code that an authenticator app would show for a key. It is made only once the field is ready. */
  async enterCode(key: string, target: Target = { focused: true }): Promise<void> {
    const authenticator = authenticatorOf(key);
    await this.reach(target, 'typing').catch((error) => {
      throw target.focused ? new Blocked('No field has the focus, so there is nowhere to type.') : error;
    });
    await this.fill(target, await unusedCode(authenticator, sharedFolder()), { keys: true });
  }

  /** Answers the scripts that stand in for the browser's own services. */
  serve(name: string, argument: string): string {
    if (name === 'ask') this.needs.asked(argument);
    if (name === 'copy') this.clipboard.keep(JSON.parse(argument));
    return name === 'paste' ? JSON.stringify(this.clipboard.content) : '';
  }

  /** Sends a request with the page's cookies, and returns the body of the answer. */
  async send(method: string, address: string, { body = '', headers = {}, status = 0, limit = ERRAND_TIME } = {}): Promise<string> {
    await this.settle(HORIZON.check);
    await this.company.stir();
    const url = this.resolve(address).href;
    const answer = await inTime(limit, () => fetchByHops(this.context.request, this.hopRule, method, url, body, headers));
    this.response = { method, url, status: answer.status(), body: () => answer.text() };
    if (status ? status !== answer.status() : answer.status() >= 400) throw new NotSo(`${method} ${address} returned status ${answer.status()}.`, true);
    return answer.text();
  }

  /** Like send, but an error is left for the next check to expect. */
  async request(method: string, address: string, body = ''): Promise<void> {
    await this.ready();
    await this.send(method, address, { body }).catch((error) => {
      if (!(error instanceof NotSo)) throw error;
      this.refused = error.message;
    });
  }

  /** Runs a command in the project's folder. Values go in as environment variables. */
  async shell(command: string, values: Record<string, string> = {}, limit = ERRAND_TIME): Promise<string> {
    await this.settle(HORIZON.check);
    await this.company.stir();
    const named = Object.entries(this.values).filter(([name]) => command.includes(`$${name}`) || command.includes(`\${${name}}`));
    const own = Object.keys({ ...settings.variables, ...dotEnv }).filter((name) => name !== 'PATH' && name !== 'HOME').map((name) => [name, env(name)]);
    const environment = { ...process.env, ...Object.fromEntries(own), ROTE_BASE_URL: this.baseURL.replace(/\/$/, ''), ...Object.fromEntries(named), ...values };
    return (await inTime(limit, (signal) => promisify(exec)(process.platform === 'win32' ? command : strictly(command), { cwd: projectFile(), env: environment, signal }))).stdout;
  }

  /** Runs the body of an async function of page, expect and args, and returns its result as JSON. */
  async script(code: string, values: Record<string, string> = {}, limit = ERRAND_TIME): Promise<string> {
    await this.prepare(HORIZON.check);
    this.scripted = true;
    await this.company.stir();
    this.writes.rerouted ||= /\.(route\w*|setOffline)\(/.test(code);
    try {
      const args = { ...this.values, baseURL: this.baseURL, ...values };
      return JSON.stringify(await inTime(limit, () => runScript(code, this.page, args, projectFile('script.js')))) ?? '';
    } finally {
      this.scripted = false;
    }
  }

  private routed = false;
  /** The sessionStorage that logins have given. */
  private seeded: TabStorage = {};

  /** Deals with each request that no stub answers. Playwright asks its routes newest first, so this goes before any stub. */
  async routeAll(): Promise<void> {
    if (Object.keys({ ...settings.headers, ...this.authorizations }).length) requireHops(this.context.browser());
    if (this.routed) return;
    this.routed = true;
    const hasRules = settings.blockHosts.length || Object.keys(settings.headers).length || this.hasProxyLogin;
    // A variable that is not set must stop the test here, and not within the browser's callback.
    if (this.baseURL) this.headersFor(this.baseURL);
    const mark = hasRules ? await ruleHops(this.context.browser(), this.hopRule) : undefined;
    await this.context.route('**/*', async (route) => {
      const url = route.request().url();
      if (isBlockedHost(url)) {
        this.writes.excused.add(route.request());
        return route.abort();
      }
      if (await failsPreflight(this.context, route.request(), this.headersFor(url))) return route.abort();
      return route.fallback({ headers: { ...mark ?? this.headersFor(url), ...route.request().headers() } });
    });
  }

  /** Answers requests in the app's place. In the address, * stands for anything. */
  async stub(method: string, address: string, status: string | number, body = '', onAnswer = () => {}): Promise<void> {
    const root = /^\*|:\/\//.test(address) ? '' : address.startsWith('/') ? new URL(this.baseURL).origin : this.baseURL;
    const pattern = new RegExp(`^${(root + address).replace(/[.+?^${}()|[\]\\]/g, '\\$&').replaceAll('*', '.*')}(\\?.*)?$`);
    // Chromium may never intercept for a document that is still arriving when it is told to.
    if (this.page.url() !== 'about:blank') await this.settle(HORIZON.action);
    this.stubs.push([method, address, status, body, onAnswer]);
    await this.routeAll();
    await this.context.route(pattern, (route) => {
      if (method && method !== route.request().method()) return route.fallback();
      onAnswer();
      this.writes.excused.add(route.request());
      return route.fulfill({ status: Number(status), body, contentType: kindOf(body) });
    });
  }

  private readonly stubs: Parameters<App['stub']>[] = [];

  /** Opens a browser context for each of some people who has none, with the stubs of the test's own. */
  async admit(...people: string[]): Promise<void> {
    const own = this.company.seats.get('') as App;
    for (const person of people.filter((name) => !this.company.seats.has(name))) {
      const ui = await attach(await (await this.context.browser()!.newContext()).newPage(), this.baseURL, this.hasProxyLogin);
      Object.assign(ui, { company: own.company, values: own.values, known: own.known, idleStubs: own.idleStubs, overlays: own.overlays, clock: own.clock });
      if (ui.clock.passed) await ui.applyClock();
      this.company.seats.set(person, ui);
      for (const stub of own.stubs) await ui.stub(...stub);
    }
  }

  /** Lets the page finish with the last action, and returns another person's ui and page. */
  async turnTo(person = ''): Promise<[App, Page]> {
    if (this.company.seats.get(person) !== this && this.page.url() !== 'about:blank') {
      await this.prepare(HORIZON.check);
      if (this.refused) throw new NotSo(this.refused, true);
      await this.vouchForWrites();
    }
    const ui = this.company.turnTo(person) as App;
    return [ui, ui.page];
  }

  /** Returns the test's own ui and page, whatever has become of the last person's. */
  cleanUp(): [App, Page] {
    const own = this.company.seats.get('') as App;
    return [own, own.page];
  }

  /** The stubs that the test needs, and that have answered nothing yet. */
  idleStubs = new Set<{ address: string }>();

  /** Like stub, but the test proves nothing unless it answers a request. */
  async expectStub(method: string, address: string, status: string | number, body = ''): Promise<void> {
    const stub = { address };
    this.idleStubs.add(stub);
    await this.stub(method, address, status, body, () => void this.idleStubs.delete(stub));
  }

  /** Takes on a login's storage state. The first test that needs it signs in, and the other workers wait for that. */
  async logIn(login: Login, { signsOut = false, lands = false } = {}): Promise<void> {
    needPlaywright('1.59', 'A login');
    const file = login.file ? projectFile(login.file) : path.join(sharedFolder(), `${encodeURIComponent(login.name)}.json`);
    let landing = 'about:blank';
    const load = async (isNew = false) => {
      const saved: SavedLogin = JSON.parse(fs.readFileSync(file, 'utf8'));
      const { sessionStorage: byOrigin = {}, renewAt = Infinity, endedAt = landing, ...state } = saved;
      landing = endedAt;
      if (isEmptyLogin(saved) || (!isNew && Date.now() >= renewAt)) return false;
      await this.context.setStorageState(state);
      // What an earlier login has left must go too.
      this.seeded = { ...Object.fromEntries(Object.keys(this.seeded).map((origin) => [origin, {}])), ...byOrigin };
      await replaceSessionStorage(this.page, this.seeded);
      const check = login.check && this.resolve(login.check).href;
      return !check || (await this.context.request.get(check, { maxRedirects: 0, headers: this.headersFor(check) })).ok();
    };
    await exclusively(path.join(sharedFolder(), 'logins.lock'), async () => {
      if (fs.existsSync(file) && await load()) return;
      await unlessFailedBefore(path.join(sharedFolder(), `${encodeURIComponent(login.name)}.failure`), async () => {
        if (login.steps) await this.signIn(login, file);
        if (!login.steps || !await load(true)) throw new Blocked(`The login "${login.name}" is not signed in.`);
      });
    });
    // The session is about to end, so the next test signs in again.
    if (signsOut && !login.file) fs.rmSync(file, { force: true });
    if (this.page.url() !== 'about:blank') await this.ready().then(() => this.page.reload());
    else if (lands && landing !== 'about:blank') await this.open(landing);
  }

  private async signIn({ steps, maxAge }: Login, file: string): Promise<void> {
    const context = await this.context.browser()!.newContext();
    try {
      const ui = await attach(await context.newPage(), this.baseURL, this.hasProxyLogin);
      await Mailbox.apart(() => steps?.(ui.page, ui));
      await ui.settle(HORIZON.check);
      const state = { ...await context.storageState({ indexedDB: true }), sessionStorage: await readSessionStorage(ui.page) };
      fs.writeFileSync(file, JSON.stringify({ ...state, endedAt: ui.page.url(), renewAt: renewalOf(state, maxAge) }), { mode: 0o600 });
    } finally {
      await context.close();
    }
  }

  /** Passes what this test has remembered on to all that follow. */
  share(): void {
    fs.writeFileSync(path.join(sharedFolder(), 'values.json'), JSON.stringify(this.values), { mode: 0o600 });
  }
}

/** Playwright empties its output folder at the start of each run. */
export function sharedFolder(): string {
  const folder = path.join(baseTest.info().config.projects[0].outputDir, '.rote');
  fs.mkdirSync(folder, { recursive: true, mode: 0o700 });
  return folder;
}

export const apps = new WeakMap<object, App>();

const OWES_KEY = `for (const [type, owed] of [['input', true], ['keyup', false]]) {
  addEventListener(type, (event) => { if (type === 'keyup' || event instanceof InputEvent) window[Symbol.for('rote-owes-key')] = owed; }, true);
}`;

async function attach(page: Page, baseURL: string | undefined, hasProxyLogin: boolean): Promise<App> {
  const ui = new App(page, baseURL, hasProxyLogin);
  apps.set(ui.context, ui);
  ui.context.on('page', (tab) => ui.since.tabs.push(tab));
  ui.setTimeout();
  ui.needs.credentials = [credentialsFor(baseURL) ?? []].flat();
  for (const credentials of hasProxyLogin ? ui.needs.credentials : []) await ui.authorize(credentials);
  await ui.context.exposeFunction(AMBIENT.host, (name: string, argument: string) => ui.serve(name, argument));
  await ui.context.addInitScript(`${IN_PAGE};${AMBIENT.script};${OWES_KEY}`);
  if (settings.clock) await ui.applyClock();
  if (settings.blockHosts.length || Object.keys(settings.headers).length) await ui.routeAll();
  await ui.follow(page);
  return ui;
}

/** Hands Playwright an element that rote's script has found. */
const ENGINE = `{
  query: (root, key) => window[Symbol.for('rote')].keptElement(JSON.parse(key)),
  queryAll: (root, key) => [window[Symbol.for('rote')].keptElement(JSON.parse(key))].filter(Boolean),
}`;

export const test = baseTest.extend<{ ui: App }, { roteEngine: void }>({
  roteEngine: [async ({}, use) => use(await selectors.register('rote', ENGINE)), { scope: 'worker', auto: true }],
  // What rote.yaml says of access holds under any config.
  permissions: ({ permissions }, use) => use(settings.access.permissions ? [...permissions ?? [], ...settings.access.permissions] : permissions),
  geolocation: ({ geolocation }, use) => use(settings.access.geolocation ?? geolocation),
  ignoreHTTPSErrors: ({ ignoreHTTPSErrors }, use) => use(settings.access.ignoreHTTPSErrors ?? ignoreHTTPSErrors),
  httpCredentials: ({ httpCredentials, baseURL }, use) => use(credentialsFor(baseURL) ?? httpCredentials),
  clientCertificates: ({ clientCertificates, baseURL }, use) => use(certificatesFor(baseURL, projectFile) ?? clientCertificates),
  ui: [async ({ page, baseURL, proxy, timezoneId }, use, info) => {
    const ui = await attach(page, baseURL, Boolean(proxy?.username));
    ui.clock.zone = timezoneId;
    const shared = path.join(sharedFolder(), 'values.json');
    if (fs.existsSync(shared)) Object.assign(ui.values, JSON.parse(fs.readFileSync(shared, 'utf8')));
    if (info.tags.includes('@keep-overlays')) ui.overlays = [];
    await Mailbox.begin();
    await use(ui);
    Mailbox.noteEnd();
    const seats = [...ui.company.seats.values()] as App[];
    try {
      await conclude(ui.company.current as App, seats, info);
    } finally {
      for (const other of seats.slice(1)) await other.context.close();
    }
  }, { auto: true }],
});

/** Explains a test that has failed, or else sees to what its steps have left open. */
async function conclude(last: App, seats: App[], info: TestInfo): Promise<void> {
  if (info.errors.length) last.needs.explain(info.errors[0]);
  if (info.errors.length && seats.length > 1) await info.attach('person', { body: last.company.person || 'I' });
  if (info.errors.length || last.refused) await attachCoveredScreenshot(last.page, info);
  for (const ui of info.status === 'passed' ? seats : []) {
    if (ui.refused) throw new NotSo(ui.refused);
    if (ui.idleStubs.size) await ui.settle(HORIZON.check);
    for (const { address } of ui.idleStubs) throw new Blocked(`The stub for "${address}" matched no request.`);
    if (!ui.page.isClosed()) await ui.settle(ui.writes.isOwed() ? HORIZON.absence : HORIZON.action).then(() => ui.vouchForWrites());
    if (ui.answers.length) await ui.until(HORIZON.check, async () => baseExpect(ui.answers, 'A browser dialog was expected to open').toHaveLength(0));
  }
}
