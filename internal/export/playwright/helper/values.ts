import { randomBytes, randomInt, randomUUID } from 'node:crypto';
import { IN_PAGE_WORDS, settings } from './generated';

/** What rote.yaml says. Texts may hold ${NAME}. */
export interface Settings {
  /** How long a step waits for its target or its check, in milliseconds. */
  timeout: number;
  /** The project's folder, from this one. */
  root: string;
  variables: Record<string, string>;
  headers: Record<string, string>;
  blockHosts: string[];
  overlays: { see: string; click: string }[];
  clock?: number;
}

/** A whole text, or another way to compare. Case and spacing never matter, and words are whole. */
export type Expected = string | { contains: string } | { starts: string } | { ends: string } | { pattern: string };
export type Bound = Partial<Record<'exactly' | 'at_least' | 'at_most' | 'more_than' | 'less_than', string | number>>;

/** rote could not tell what is so. That is no verdict on the app. */
export class Blocked extends Error {
  constructor(cause: string, readonly final = true) {
    super(`Blocked: ${cause}`);
  }
}

/** The page is not as a step needs it. Waiting may change that. */
export class NotSo extends Error {
  constructor(cause: string, readonly final = false) {
    super(cause);
  }
}

/** Fills in each ${NAME} of a setting. */
export const fill = (text: string): string => text.replace(/\$\$\{|\$\{(\w+)\}/g, (_, name?: string) => (name ? env(name) : '${'));

/** A secret from process.env, or else a variable of the project. */
export function env(name: string): string {
  const value = process.env[name] ?? (name in settings.variables ? fill(settings.variables[name]) : undefined);
  if (value === undefined) throw new Blocked(`${name} is not set in the environment. If it is in .env, call process.loadEnvFile() in the Playwright config.`);
  return value;
}

interface Words { wordsOf(text: string): string[]; labelOf(text: string): string }
let compiledWords: Words | undefined;
export const words = (): Words => (compiledWords ??= new Function(`${IN_PAGE_WORDS}; return { wordsOf, labelOf };`)() as Words);

export const partsOf = (expected: Expected): [string, string] => (typeof expected === 'string' ? ['is', expected] : Object.entries(expected)[0]);

export function meetsExactly(text: string, expected: Expected): boolean {
  const [how, wanted] = partsOf(expected);
  if (how !== 'is' && !wanted.trim()) throw new Blocked('The expected text is empty, so the check would say nothing.');
  if (how === 'pattern') return new RegExp(wanted.replace(/^\(\?[ims]+\)/, ''), /^\(\?([ims]+)\)/.exec(wanted)?.[1]).test(text);
  return { is: text === wanted, contains: text.includes(wanted), starts: text.startsWith(wanted), ends: text.endsWith(wanted) }[how] ?? false;
}

export function meets(text: string, expected: Expected): boolean {
  const [how, wanted] = partsOf(expected);
  if (how === 'pattern' || (how !== 'is' && !wanted.trim())) return meetsExactly(text.replace(/\s+/g, ' ').trim(), expected);
  const spaced = (some: string) => ` ${words().wordsOf(some).join(' ')} `;
  return meetsExactly(spaced(text), how === 'is' ? spaced(wanted) : ({ [how]: spaced(wanted) } as Expected));
}

/** The numbers in a text, such as 1240.5 in "$1,240.50". */
export function numbersIn(text: string): number[] {
  return words().wordsOf(text).flatMap((word, i, all) => {
    let digits = /^-?\d[\d.,]*/.exec(word)?.[0] ?? '';
    if (/^-?(\d+|[1-9]\d{0,2}(,\d{3})+)(\.\d+)?$/.test(digits)) digits = digits.replaceAll(',', '');
    else if (/^-?(\d+|[1-9]\d{0,2}(\.\d{3})+),\d+$/.test(digits)) digits = digits.replaceAll('.', '').replace(',', '.');
    if (word.includes(':') || !digits || Number.isNaN(Number(digits))) return [];
    return [all[i - 2] === '-' && /^\p{Sc}/u.test(all[i - 1]) ? -Number(digits) : Number(digits)];
  });
}

export function within(n: number, bound: Bound): boolean {
  const [how, written] = Object.entries(bound)[0];
  const [limit, ...more] = numbersIn(String(written));
  if (limit === undefined || more.length) throw new Blocked(`"${written}" is not a number.`);
  return { at_least: n >= limit, at_most: n <= limit, more_than: n > limit, less_than: n < limit }[how] ?? n === limit;
}

export function isSorted(items: string[], descending: boolean): boolean {
  if (items.length < 2) throw new NotSo('There are fewer than two items, so their order shows nothing.');
  if (items.every((item) => /^\s*(\d{1,2}[./-]\d{1,2}[./-]\d{2,4}|(\d{1,2} )?\p{L}{3,9}\.? (\d{1,2},? )?\d{4})\b/u.test(item))) {
    throw new Blocked('The items are dates in a form whose order is not certain.');
  }
  const numeric = items.every((item) => /^[^\p{L}\d]*\d[\d.,]*[^\d]{0,8}$/u.test(item.trim()) && numbersIn(item).length === 1);
  const collator = new Intl.Collator('en', { numeric: true, sensitivity: 'base' });
  const key = (item: string) => words().wordsOf(item).join(' ');
  const order = (a: string, b: string) => (numeric ? numbersIn(a)[0] - numbersIn(b)[0] : collator.compare(key(a), key(b)));
  return items.slice(1).every((item, i) => (descending ? order(item, items[i]) : order(items[i], item)) <= 0);
}

/** Whether each wanted thing has an item of its own. For a negated check, one pair is enough. */
export function holdsAll<I, W>(items: I[], wanted: W[], fits: (item: I, one: W) => boolean, exactly: boolean, negated: boolean): boolean {
  if (exactly) return items.length === wanted.length && items.every((item, i) => fits(item, wanted[i]));
  if (negated) return wanted.some((one) => items.some((item) => fits(item, one)));
  const owners = new Map<number, number>();
  const assign = (w: number, tried: Set<number>): boolean => items.some((item, i) => {
    if (tried.has(i) || !fits(item, wanted[w])) return false;
    tried.add(i);
    return (!owners.has(i) || assign(owners.get(i) ?? 0, tried)) && Boolean(owners.set(i, w));
  });
  return wanted.every((_, w) => assign(w, new Set()));
}

const randomWord = () => Array.from({ length: 10 }, () => String.fromCharCode(97 + randomInt(26))).join('');
const randomName = () => randomWord().replace(/^./, (first) => first.toUpperCase());

export const generators = {
  word: randomWord,
  text: () => `${randomName()} ${randomWord()} ${randomWord()}`,
  name: () => `${randomName()} ${randomName()}`,
  email: () => `${randomWord()}@example.com`,
  number: () => String(randomInt(100000, 1000000)),
  phone: () => `${randomInt(201, 291)}55501${String(randomInt(100)).padStart(2, '0')}`,
  password: () => `a9!Z${randomBytes(6).toString('hex')}`,
  uuid: (): string => randomUUID(),
};
