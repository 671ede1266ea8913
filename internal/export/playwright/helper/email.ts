import type { Claim } from './claims';
import { isHollow, readDocument } from './documents';
import { fitsFile, judgeDocument } from './downloads';
import type { FileContents } from './downloads';
import type { Arrival } from './inbox';
import { inertPage, judgeInert } from './inert';
import { Mailbox, mailWait } from './mailbox';
import type { Delivery, Letter } from './mailbox';
import type { App } from './project';
import { Blocked, NotSo, fill, fromEnvironment, meets } from './values';
import { HORIZON } from './watcher';
import { AMBIENT, settings } from './generated';

/** What may be so of an email, as the lock file has it. */
export interface MailTraits {
  to?: string; from?: string; subject?: { match: string; value?: string; cased?: boolean }; about?: string; body?: Claim;
  attached?: { name?: string; extension?: string; count?: string; holds?: FileContents };
}

interface MailLink { address: string; written: string; name: string; bare: boolean; isAbout: boolean }

const MAIL_ADDRESS = /^[\p{L}\p{N}._%+'-]+@[\p{L}\p{N}-]+(\.[\p{L}\p{N}-]+)*$/u;

/** Throws unless the words are the sender's whole address, domain or name. */
function judgeSender({ name, address }: Letter['from'], said: string): void {
  const lower = said.toLowerCase();
  if (lower === address.toLowerCase() || lower.replace(/^@/, '') === address.toLowerCase().split('@')[1] || meets(`${name} ${address}`, said) || (!said.includes('@') && meets(name, said))) return;
  const whole = `${name} <${address}>`;
  if (!/[\p{L}\p{N}]@/u.test(said) && whole.toLowerCase().includes(lower)) throw new Blocked(`"${said}" is only a part of the sender, "${whole}".`);
  throw new NotSo(`The email is from someone else.\nSeen: ${whole}`, true);
}

/** The steps about email. Their messages leave out links and codes. */
export class EmailSteps {
  constructor(private readonly ui: App) {}

  private get box(): Mailbox {
    if (!Mailbox.current) throw new Blocked('The step is about email, and rote.yaml had no inbox when this was exported.');
    return Mailbox.current;
  }

  /** For a test that has not made up its addresses. `shared` says that other tests may send mail there too. */
  awaitQuiet({ shared = false } = {}): Promise<void> {
    return Mailbox.beginOnceQuiet(shared);
  }

  private addressOf(to: string | undefined): string {
    if (to === undefined || MAIL_ADDRESS.test(to.trim())) return to?.trim() ?? '';
    if (to !== 'I') throw new Blocked(`"${to}" is not an email address.`);
    if (this.ui.company.seats.size > 1) throw new Blocked('The step names no address, and the test has several people.');
    const typed = new Set(this.box.typed.map((text) => text.trim().toLowerCase()).filter((text) => MAIL_ADDRESS.test(text) && /@.*\./.test(text)));
    if (typed.size !== 1) throw new Blocked(`The step names no address, and the test has typed ${typed.size ? 'several' : 'none'}.`);
    return [...typed][0];
  }

  /** Waits for an email that no earlier step has received. A denial and a count wait as long as any mail could take. */
  async receive({ to, count, latest, further, not, opens, own, ...traits }: MailTraits & { count?: string; latest?: boolean; further?: boolean; not?: boolean; opens?: boolean; own?: boolean } = {}): Promise<void> {
    if (opens && !latest) return void await this.theEmail(own);
    const { box, ui } = this;
    const address = this.addressOf(to) || (latest && box.last?.at) || '';
    if (further && !not && !box.last) throw new Blocked('The step expects another email, but no earlier step received a first one.');
    if (count !== undefined && !/^\d+$/.test(count)) throw new Blocked(`"${count}" is not a whole number.`);
    const [isWhole, wanted, verdicts] = [not || count !== undefined, Number(count ?? 0), new Map<string, Error | undefined>()];
    await ui.settle(isWhole ? HORIZON.absence : HORIZON.check);
    for (const deadline = Date.now() + mailWait(); ; await new Promise((resolve) => setTimeout(resolve, 100))) {
      const [isLate, all] = [Date.now() > deadline, await box.deliveries(address)];
      // A claim and its denial never both hold, so a mail still counts against one until the next action.
      const open = all.filter(({ mail, taken }) => !taken || latest || (!further && (count !== undefined || ((not || box.counted.has(mail.id)) && box.receivedAfter.get(mail.id) === ui.since))));
      for (const { mail } of open) if (!verdicts.has(mail.id)) verdicts.set(mail.id, await this.judge(mail, traits).then(() => undefined, (error) => error));
      const fitting = open.filter(({ mail }) => !verdicts.get(mail.id));
      const doubt = open.map(({ mail }) => verdicts.get(mail.id)).find((error) => error && !(error instanceof NotSo));
      const isTooMany = isWhole && fitting.length > wanted;
      if (isWhole ? isLate && fitting.length === wanted && !doubt : fitting.length) {
        if (await this.take(fitting, latest || isWhole ? fitting.length : 1, address, count !== undefined)) return;
      } else if (isLate || isTooMany) {
        if (doubt && !isTooMany) throw doubt;
        const subjects = await Promise.all(all.map(({ mail }) => box.read(mail).then(({ subject }) => subject, () => '')));
        throw new NotSo(`The mail is not as expected.\nExpected: ${JSON.stringify({ not, count, to: address || undefined, ...traits })}\nSeen: ${JSON.stringify(subjects)}`, true);
      }
    }
  }

  private async take(fitting: Delivery[], count: number, at: string, onlyCounts: boolean): Promise<boolean> {
    const { box } = this;
    const later = await Promise.all(fitting.slice(count).map(({ mail }) => box.read(mail)));
    for (const one of fitting.slice(0, count)) {
      if (!box.take(one)) return false;
      if (!one.taken) box.receivedAfter.set(one.mail.id, this.ui.since);
      if (!onlyCounts) box.counted.delete(one.mail.id);
      else if (!one.taken) box.counted.add(one.mail.id);
      box.readers.add(one.mail.recipients.join());
      const letter = await box.read(one.mail);
      box.last = { mail: one.mail, letter, at, superseded: later.some(({ subject }) => subject === letter.subject) };
    }
    return true;
  }

  /** The one last received or, with none, the only one that has come. */
  private async theEmail(own = false): Promise<NonNullable<Mailbox['last']>> {
    if (own && this.ui.company.seats.size > 1 && this.box.readers.size > 1) throw new Blocked('Emails to several addresses have been received, and rote cannot tell which one the step means.');
    if (this.box.last) return this.box.last;
    await this.receive();
    if ((await this.box.deliveries('')).length > 1) throw new Blocked('Several emails arrived, and no step says which one is "the email".');
    return this.box.last!;
  }

  /** Throws unless all that is said is so of a mail. */
  private async judge(mail: Arrival, { to, from, subject, about, body, attached }: MailTraits): Promise<void> {
    const [letter, address] = [await this.box.read(mail), this.addressOf(to).toLowerCase()];
    const demand = (so: boolean, what: string, seen: unknown) => {
      if (!so) throw new NotSo(`The email does not have the ${what} expected.\nSeen: ${JSON.stringify(seen)}`, true);
    };
    demand(!address || mail.recipients.includes(address), 'recipient', mail.recipients);
    demand(!subject || meets(letter.subject, { [subject.match]: subject.value ?? '', cased: subject.cased }), 'subject', letter.subject);
    if (from !== undefined) judgeSender(letter.from, from.trim());
    if (attached) {
      const files = letter.attachments.filter(({ name }) => fitsFile(attached, name));
      demand(attached.count === undefined ? files.length > 0 : files.length === Number(attached.count), 'attachments', letter.attachments.map(({ name }) => name));
      if (!attached.holds && (attached.name ?? attached.extension) && files.some(({ name, data }) => isHollow(name, data))) throw new Blocked('An attachment is empty, or holds a web page.');
      if (attached.holds && files.length > 1) throw new Blocked('The email has several attachments. Name the one that is meant.');
      if (attached.holds) await judgeDocument(this.ui, files[0].name, await readDocument(files[0].name, files[0].data), attached.holds);
    }
    if (body) await this.judgeBody(letter, body);
    if (about && !(await this.show(letter, { about })).isAbout) throw new Blocked(`An email arrived, but its subject does not show that it is about "${about}".`);
  }

  private async judgeBody(letter: Letter, claim: Claim): Promise<void> {
    const texts = (claim.target ? [] : claim.that ?? []).filter(({ match }) => match === 'contains');
    const denies = Boolean(claim.not) || texts.some(({ not }) => not);
    const { elsewhere } = await this.show(letter, { sought: texts.map(({ value }) => value) });
    const error = await judgeInert(this.ui, letter.html, claim, 'the email').then(() => undefined, (stop: Error) => stop);
    if (elsewhere && (denies ? !error : error instanceof NotSo)) throw new Blocked(`The email's body does not show "${elsewhere}", but its subject, its plain text, a link's address or a hidden part has it.`);
    if (!error) return;
    const message = error.message.replace(/\nSeen: [^]*|^Blocked: /g, '');
    throw error instanceof NotSo ? new NotSo(message, true) : new Blocked(message);
  }

  /** Checks the email. */
  async check({ not, own, ...traits }: MailTraits & { not?: boolean; own?: boolean }): Promise<void> {
    const judged = this.judge((await this.theEmail(own)).mail, traits);
    if (!not) return judged;
    if (await judged.then(() => true, (error) => (error instanceof NotSo ? false : Promise.reject(error)))) throw new NotSo(`The email is one with ${JSON.stringify(traits)}.`, true);
  }

  private async show({ html, subject, plain }: Letter, question = {}) {
    const reader = await inertPage(this.ui, html);
    return { reader, ...await reader.page.evaluate<{ links: MailLink[]; codes: string[]; isAbout: boolean; elsewhere: string }>(`${AMBIENT.letter}(${JSON.stringify({ subject, plain, ...question })})`) };
  }

  /** The links and codes of an earlier mail often stop working when another is sent. */
  private async use({ own, ...question }: { own?: boolean; about?: string }) {
    const { letter, superseded } = await this.theEmail(own);
    if (superseded) throw new Blocked('Several emails with that subject arrived, and the previous step received only the first.');
    return this.show(letter, question);
  }

  /** The one code in the email. */
  async code(hints: { after?: string; length?: number; own?: boolean } = {}): Promise<string> {
    const { codes } = await this.use(hints);
    if (codes.length !== 1) throw new Blocked(`${codes.length} values in the email could be the code.`);
    fromEnvironment.add(codes[0]); // so that a screenshot covers it
    return codes[0];
  }

  /** Opens the one link in the email that fits. */
  async follow(which: { called?: string; about?: string; address?: string; nth?: number; own?: boolean } = {}): Promise<void> {
    const { called, about, address = '', nth, own } = which;
    const { reader, links } = await this.use({ about, own });
    const named = called === undefined ? [] : (await reader.search('read', { target: { noun: 'link', called }, want: 'attribute', detail: 'href' })).matches.map(({ text }) => text);
    const isCalled = (link: MailLink) => called === undefined || (named.length ? named.includes(link.written) : link.bare && meets(link.name, { contains: called }));
    const fitting = [...new Set(links.filter((link) => isCalled(link) && link.address.includes(address) && link.isAbout).map((link) => link.address))];
    const meant = nth ? [fitting.at(nth > 0 ? nth - 1 : nth) ?? []].flat() : fitting;
    if (meant.length !== 1) {
      const cause = `${meant.length} links in the email match ${JSON.stringify(which)}.`;
      throw meant.length || (about && links.length) || (called && links.some(({ bare }) => bare)) ? new Blocked(cause) : new NotSo(cause, true);
    }
    if (!/^https?:\/\//.test(meant[0])) throw new NotSo('The link in the email does not lead to a web page.', true);
    const { origin } = new URL(meant[0]);
    const allowed = [this.ui.baseURL, this.ui.page.url(), ...(settings.inbox?.linkOrigins ?? []).map(fill)];
    if (!allowed.some((one) => one && new URL(one).origin === origin)) throw new Blocked(`The link in the email leads to ${origin}, which is outside the app.`);
    if (this.ui.page.url() !== 'about:blank') await this.ui.ready();
    await this.ui.open(meant[0]);
  }
}
