import { spawn } from 'node:child_process';
import * as fs from 'node:fs';
import * as path from 'node:path';
import { exclusively } from './logins';
import { needPackage } from './packages';
import { sharedFolder } from './project';
import { Blocked, fill } from './values';

/** What rote.yaml says under "inbox". `wait` is in milliseconds. */
export interface InboxSettings { listen?: string; starttls?: boolean; mailpit?: string; exclusive?: boolean; wait?: number; linkOrigins?: string[] }

/** A mail as it came, with those that it was delivered to. */
export interface Arrival { id: string; recipients: string[]; source(): Promise<Uint8Array> }

/** Gives the mail that has come since some moment, oldest first. */
export type Arrivals = () => Promise<Arrival[]>;

const LARGEST_MAIL = 25 << 20;

export const mailFile = (name: string): string => path.join(sharedFolder(), `mail-${name}`);

/** Workers come and go, so a process of its own catches the mail, for as long as the run and its folder last. */
const CATCHER = `
const fs = require('node:fs');
const { library, host, port, starttls, index, largest, run } = JSON.parse(process.argv[1]);
const server = new (require(library).SMTPServer)({
  authOptional: true, allowInsecureAuth: true, disableReverseLookup: true, disabledCommands: starttls ? [] : ['STARTTLS'],
  onAuth: (_, __, done) => done(null, { user: 'anyone' }),
  onData(stream, { envelope }, done) {
    const [chunks, id] = [[], require('node:crypto').randomUUID()];
    let size = 0;
    stream.on('data', (chunk) => (size += chunk.length) <= largest && chunks.push(chunk)).on('end', () => {
      if (size <= largest) fs.writeFileSync(index + '-' + id, Buffer.concat(chunks), { mode: 0o600 });
      fs.appendFileSync(index, JSON.stringify({ id, recipients: envelope.rcptTo.map(({ address }) => address.toLowerCase()) }) + '\\n');
      done(size <= largest ? null : Object.assign(new Error('Maximum message size exceeded'), { responseCode: 552 }));
    });
  },
});
let tries = 10;
// The catcher of the run before may still be on its way out.
server.on('error', (error) => error.syscall !== 'listen' && error.syscall !== 'getaddrinfo' || (tries-- ? setTimeout(() => server.listen(port, host), 100) : process.stdout.write(error.code, () => process.exit(1))));
server.listen(port, host, () => {
  fs.writeFileSync(index, '');
  process.stdout.write('ready');
  setInterval(() => {
    try { process.kill(run, 0); fs.statSync(index); } catch { process.exit(); }
  }, 50);
});`;

async function startCatcher(listen: string, starttls: boolean, index: string): Promise<void> {
  const [, host, port] = /^(?:\[?(.*?)\]?:)?(\d+)$/.exec(listen) ?? [];
  const orders = { library: needPackage('smtp-server').path, host: host || '127.0.0.1', port: Number(port), starttls, index, largest: LARGEST_MAIL, run: process.ppid };
  const catcher = spawn(process.execPath, ['--input-type=commonjs', '--eval', CATCHER, JSON.stringify(orders)], { detached: true, windowsHide: true, stdio: ['ignore', 'pipe', 'ignore'] });
  const outcome = await new Promise<string>((resolve) => catcher.stdout.once('data', (data) => resolve(String(data))).once('close', () => resolve('its process has ended')));
  catcher.stdout.destroy();
  catcher.unref();
  if (outcome !== 'ready') throw new Blocked(`The inbox cannot listen on ${listen}: ${outcome === 'EADDRINUSE' ? 'another program has that port' : outcome}.`);
}

async function caughtFromNow(listen: string, starttls: boolean): Promise<Arrivals> {
  const index = mailFile('caught');
  if (!fs.existsSync(index)) await exclusively(mailFile('catcher.lock'), async () => void (fs.existsSync(index) || await startCatcher(listen, starttls, index)));
  const lines = () => fs.readFileSync(index, 'utf8').split('\n').slice(0, -1);
  const start = lines().length;
  return async () => lines().slice(start).map((line) => JSON.parse(line) as Arrival).map((one) => ({
    ...one, source: () => fs.promises.readFile(`${index}-${one.id}`).catch(() => Promise.reject(new Error('it is too large'))),
  }));
}

/** Bcc has the recipients that no header names, too. */
type MailpitSummary = { ID: string; Created: string } & Record<'To' | 'Cc' | 'Bcc', { Address: string }[] | null>;

/** Changes nothing on the server, and goes by its clock alone. */
async function mailpitFromNow(address: string): Promise<Arrivals> {
  const base = new URL(address.replace(/\/*$/, '/api/v1/'));
  const headers = base.username ? { authorization: `Basic ${Buffer.from(decodeURIComponent(`${base.username}:${base.password}`)).toString('base64')}` } : undefined;
  base.username = base.password = '';
  const get = async (what: string) => {
    const response = await fetch(new URL(what, base), { headers, signal: AbortSignal.timeout(10_000) }).catch(() => undefined);
    if (!response?.ok) throw new Blocked(`Mailpit at ${base.origin} ${response ? `answers ${response.status}` : 'does not answer'}.`);
    return response;
  };
  const PAGE = 50;
  const list = async (start: number) => {
    const { messages } = await (await get(`messages?start=${start}&limit=${PAGE}`)).json().catch(() => ({}));
    if (!Array.isArray(messages)) throw new Blocked(`What answers at ${base.origin} is not Mailpit.`);
    return messages as MailpitSummary[];
  };
  const before = await list(0);
  const [seen, arrivals] = [new Set(before.map(({ ID }) => ID)), [] as Arrival[]];
  const isOld = ({ ID, Created }: MailpitSummary) => seen.has(ID) || Date.parse(Created) < Date.parse(before[0]?.Created);
  const source = async (id: string) => {
    const raw = new Uint8Array(await (await get(`message/${encodeURIComponent(id)}/raw`)).arrayBuffer());
    if (raw.length > LARGEST_MAIL) throw new Error('it is too large');
    return raw;
  };
  return async () => {
    const latest: MailpitSummary[] = [];
    for (let more = true; more;) {
      const page = await list(latest.length);
      latest.push(...page);
      more = page.length === PAGE && !isOld(page[PAGE - 1]);
    }
    for (const one of latest.reverse()) {
      if (isOld(one)) continue;
      seen.add(one.ID);
      arrivals.push({ id: one.ID, recipients: [one.To, one.Cc, one.Bcc].flatMap((some) => some ?? []).map(({ Address }) => Address.toLowerCase()), source: () => source(one.ID) });
    }
    return arrivals;
  };
}

/** Starts to catch or to read mail. */
export function arrivalsFromNow({ listen = '', starttls = false, mailpit }: InboxSettings): Promise<Arrivals> {
  return mailpit ? mailpitFromNow(fill(mailpit)) : caughtFromNow(fill(listen), starttls);
}
