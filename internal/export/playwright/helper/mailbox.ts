import { randomUUID } from 'node:crypto';
import * as fs from 'node:fs';
import { test as baseTest } from '@playwright/test';
import { arrivalsFromNow, mailFile } from './inbox';
import type { Arrival, Arrivals } from './inbox';
import { needPackage } from './packages';
import { Blocked } from './values';
import { settings } from './generated';

/** A mail as its reader sees it. */
export interface Letter { from: { name: string; address: string }; subject: string; html: string; plain: string; attachments: { name: string; data: Buffer }[] }

/** A mail to some of its recipients. `taken` says that this test has received it for them. */
export interface Delivery { mail: Arrival; to: string[]; taken: boolean }

interface ParsedMail {
  from?: { name: string; address?: string }; subject?: string; html?: string; text?: string;
  attachments: { filename: string | null; disposition: string | null; contentId?: string; content: ArrayBuffer }[];
}

/** How long mail may take to come. */
export const mailWait = (): number => settings.inbox?.wait || settings.timeout;

/** One test's view of the inbox: the mail that has come since it began, and that no other test has taken. */
export class Mailbox {
  /** A worker runs one test at a time. */
  static current?: Mailbox;
  /** "The email", with the address that it was asked for at. `superseded` says that a later one with its subject had come by then. */
  last?: { mail: Arrival; letter: Letter; at: string; superseded: boolean };
  /** What tells the action after which each mail was received. */
  readonly receivedAfter = new Map<string, object>();
  /** Those that a step has only counted, and that a later one may still tell apart. */
  readonly counted = new Set<string>();
  /** The recipients of each mail that has been received. */
  readonly readers = new Set<string>();
  readonly typed: string[] = [];
  private readonly letters = new Map<string, Letter>();
  private readonly own = randomUUID();

  private constructor(private readonly arrivals: Arrivals) {}

  static async begin(): Promise<void> {
    Mailbox.current = settings.inbox && new Mailbox(await arrivalsFromNow(settings.inbox));
  }

  /** Does some work, such as a login's, with a mailbox of its own. */
  static async apart(work: () => Promise<void> | undefined): Promise<void> {
    const outer = Mailbox.current;
    try {
      await Mailbox.begin();
      await work();
    } finally {
      Mailbox.current = outer;
    }
  }

  static noteEnd(): void {
    for (const name of settings.inbox ? ['any', baseTest.info().testId] : []) fs.writeFileSync(mailFile(`ended-${name}`), '');
  }

  /** Starts afresh once all has come that an earlier try at this test, or with `shared` any test, may have sent. */
  static async beginOnceQuiet(shared: boolean): Promise<void> {
    const { config, testId, repeatEachIndex } = baseTest.info();
    if (config.workers > 1 && (shared || repeatEachIndex > 0)) throw new Blocked('Other tests may send mail to the same address, so this one needs --workers=1.');
    if (shared && config.shard && settings.inbox?.mailpit && !settings.inbox.exclusive) throw new Blocked('Other shards may send mail to the same address on this Mailpit.');
    const ended = fs.statSync(mailFile(`ended-${shared || repeatEachIndex > 0 ? 'any' : testId}`), { throwIfNoEntry: false })?.mtimeMs ?? 0;
    await new Promise((resolve) => setTimeout(resolve, Math.max(ended + mailWait() - Date.now(), 0)));
    await Mailbox.begin();
  }

  private takerFile = (mail: Arrival, to: string) => mailFile(`taken-${encodeURIComponent(mail.id)}-${mail.recipients.indexOf(to)}`);

  private takerOf(mail: Arrival, to: string): string | undefined {
    return fs.existsSync(this.takerFile(mail, to)) ? fs.readFileSync(this.takerFile(mail, to), 'utf8') : undefined;
  }

  /** What has come for an address, or with none for anyone, oldest first. */
  async deliveries(address: string): Promise<Delivery[]> {
    return (await this.arrivals()).map((mail) => {
      const to = mail.recipients.filter((one) => (!address || one === address.toLowerCase()) && (this.takerOf(mail, one) ?? this.own) === this.own);
      return { mail, to, taken: to.some((one) => this.takerOf(mail, one) === this.own) };
    }).filter(({ to }) => to.length);
  }

  /** Keeps a delivery from all other tests. It is false if one of those was first. */
  take({ mail, to }: Delivery): boolean {
    return to.every((one) => {
      try {
        fs.writeFileSync(this.takerFile(mail, one), this.own, { flag: 'wx' });
      } catch {
        // It is taken already.
      }
      return this.takerOf(mail, one) === this.own;
    });
  }

  async read(mail: Arrival): Promise<Letter> {
    if (this.letters.has(mail.id)) return this.letters.get(mail.id)!;
    const library = needPackage('postal-mime').load<{ default?: unknown }>();
    const parser = (library.default ?? library) as { parse(raw: Uint8Array): Promise<ParsedMail> };
    const { from, subject = '', html, text = '', attachments } = await mail.source().then((raw) => parser.parse(raw)).catch((error: Error) => {
      throw new Blocked(`An email to ${mail.recipients.join(', ')} cannot be read: ${error.message}.`);
    });
    const letter = {
      from: { name: from?.name ?? '', address: from?.address ?? '' }, subject, plain: text,
      html: html?.trim() ? html : `<body style="white-space: pre-wrap">${text.replaceAll('&', '&amp;').replaceAll('<', '&lt;')}`,
      // The pictures that the body shows are left out.
      attachments: attachments.filter((one) => one.disposition === 'attachment' || (one.filename && !(one.contentId && html?.includes(`cid:${one.contentId.replace(/[<>]/g, '')}`)))).map((one) => ({ name: one.filename ?? '', data: Buffer.from(one.content) })),
    };
    this.letters.set(mail.id, letter);
    return letter;
  }
}
