import type { Response } from '@playwright/test';
import { Blocked, fill } from './values';
import { AMBIENT, settings } from './generated';

/** What lets the browser into the app, and what the app may ask of the browser. With no origin, the base URL's is meant. */
export interface Access {
  permissions?: string[];
  geolocation?: { latitude: number; longitude: number; accuracy: number };
  ignoreHTTPSErrors?: boolean;
  credentials?: { username: string; password: string; origin?: string };
  certificates?: { cert?: string; key?: string; pfx?: string; passphrase?: string; origin?: string }[];
}

/** What rote's own replay knows of the browser's services. */
export interface Ambient {
  script: string; host: string; advice: Record<string, string>; symptoms: string[][]; challenge: string; handshakeFailure: string;
  readStorage: string; writeStorage: string; emptyPath: string; emptyPage: string; inert: string; letter: string;
}

export interface Credentials { username: string; password: string; origin: string }

function originFor(written: string | undefined, baseURL: string | undefined): string {
  const address = written ? fill(written) : baseURL;
  if (!address) throw new Blocked('http_credentials and client_certificates need a base URL, or an origin of their own.');
  return new URL(address).origin;
}

/** The user and password that an address holds. */
export function loginIn(address: string): Credentials | undefined {
  if (!/^https?:\/\/[^/]*@/i.test(address)) return undefined;
  const { username, password, origin } = new URL(address);
  return { username: decodeURIComponent(username), password: decodeURIComponent(password), origin };
}

/** Playwright drops a user and password that stand in a proxy's address. */
export function proxyAt(address: string): { server: string; username?: string; password?: string } | undefined {
  if (!address) return undefined;
  const { protocol, host, username, password } = new URL(address);
  return { server: `${protocol}//${host}`, ...username && { username: decodeURIComponent(username), password: decodeURIComponent(password) } };
}

export function credentialsFor(baseURL?: string): Credentials | undefined {
  const given = settings.access.credentials;
  return loginIn(process.env.ROTE_BASE_URL ?? '') ?? (given && { username: fill(given.username), password: fill(given.password), origin: originFor(given.origin, baseURL) });
}

export function certificatesFor(baseURL: string | undefined, locate: (path: string) => string) {
  const file = (written?: string) => written && locate(fill(written));
  return settings.access.certificates?.map(({ cert, key, pfx, passphrase, origin }) => (
    { origin: originFor(origin, baseURL), certPath: file(cert), keyPath: file(key), pfxPath: file(pfx), passphrase: passphrase && fill(passphrase) }));
}

const settingFor = (failure: string) => AMBIENT.symptoms.find(([, pattern]) => new RegExp(pattern).test(failure))?.[0] ?? '';

/** Notes the settings that a test's pages call for, to name them if it fails. */
export class Needs {
  /** Those that the browser answers challenges with. */
  credentials: Credentials[] = [];
  private readonly all = new Set<string>();
  /** The one for want of which the last page to be opened is not the app's. */
  private barrier = '';

  asked(permission: string): void {
    const { permissions = [], geolocation } = settings.access;
    if (!permissions.includes(permission) || (permission === 'geolocation' && !geolocation)) this.all.add(permission);
  }

  async answered(response: Response, forTab: boolean): Promise<void> {
    const challenged = response.status() === 401 && new RegExp(AMBIENT.challenge, 'i').test(response.headers()['www-authenticate'] ?? '');
    this.note(challenged ? 'http_credentials' : '', response.url(), forTab);
    if (response.status() !== 503 || !settings.access.certificates) return;
    const body = await response.text().catch(() => '');
    if (body.startsWith(AMBIENT.handshakeFailure)) this.failed(body, response.url(), forTab);
  }

  failed(failure: string, address: string, forTab: boolean): void {
    const setting = settingFor(`${failure} at ${address}`);
    if (setting) this.note(setting, address, forTab && setting !== 'perhaps_certificate');
  }

  private note(lacking: string, address: string, forTab: boolean): void {
    const refused = lacking === 'http_credentials' && this.credentials.some(({ origin }) => origin === new URL(address).origin);
    const setting = refused ? 'other_credentials' : lacking;
    this.all.add(setting);
    if (forTab) this.barrier = setting;
  }

  /** Adds the advice to an error. Where the browser was not let in, the app is not to blame. */
  explain(error: { message?: string; stack?: string }): void {
    const message = error.message ?? '';
    const advice = [...new Set(this.barrier ? [this.barrier] : [...this.all, settingFor(message)])].flatMap((setting) => AMBIENT.advice[setting] ?? []);
    if (!advice.length) return;
    error.message = `${this.barrier && !message.includes('Blocked: ') ? 'Blocked: ' : ''}${message.replace(/\n|$/, () => `\nTry: ${advice.join('\nor ')}\n`)}`;
    error.stack = error.stack?.replace(message, () => error.message!);
  }
}
