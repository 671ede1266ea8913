import { randomBytes, randomInt, randomUUID } from 'node:crypto';
import type { Access } from './access';
import type { InboxSettings } from './inbox';
import type { Target } from './claims';
import { dotEnv } from './dotenv';
import { IN_PAGE_WORDS, SYSTEM_NAMES, settings } from './generated';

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
  access: Access;
  /** Each part that every picture goes without has its readings, best first. */
  pictures: { leftOut: Target[][]; locale: string; variables: string[] };
  inbox?: InboxSettings;
  clock?: number;
  knownViolations?: { rule: string; page?: string; element?: string }[];
}

/** A whole text outside the page, or another way to compare it. Words are whole, spacing never matters, and case only if `cased`. */
export type Expected = string | { is?: string; contains?: string; starts?: string; ends?: string; pattern?: string; cased?: boolean };

/** Keeps a page's text in an error from giving GitHub's runner a command when Playwright prints it. */
const harmless = (text: string): string => text.replace(/^([\s\x85]*:):/gm, '$1\\:').replaceAll('##[', '##\\[');

/** rote could not tell what is so. That is no verdict on the app. */
export class Blocked extends Error {
  constructor(cause: string, readonly final = true) {
    super(`Blocked: ${harmless(cause)}`);
  }
}

/** The page is not as a step needs it. Waiting may change that. */
export class NotSo extends Error {
  constructor(cause: string, readonly final = false) {
    super(harmless(cause));
  }
}

/** Fills in each ${NAME} of a setting. */
export const fill = (text: string): string => text.replace(/\$\$\{|\$\{(\w+)\}/g, (_, name?: string) => (name ? env(name) : '${'));

/** The values that tests have taken from the environment or .env. */
export const fromEnvironment = new Set<string>();

/** A secret from process.env or .env, or else a variable of the project. What the system has set, such as USER, comes last. */
export function env(name: string): string {
  const own = Object.hasOwn(settings.variables, name) && !settings.variables[name].includes(`\${${name}}`);
  const given = SYSTEM_NAMES.includes(name) ? dotEnv[name] ?? (own ? undefined : process.env[name]) : process.env[name];
  const value = given ?? (own ? fill(settings.variables[name]) : undefined);
  if (value === undefined) throw new Blocked(`${name} is not set in the environment or in .env.`);
  if (given !== undefined) fromEnvironment.add(given);
  return value;
}

interface Words { wordsOf(text: string): string[]; labelOf(text: string): string }
let compiledWords: Words | undefined;
export const words = (): Words => (compiledWords ??= new Function(`${IN_PAGE_WORDS}; return { wordsOf, labelOf };`)() as Words);

export const partsOf = (expected: Expected) => (typeof expected === 'string' ? ['is', expected] : Object.entries(expected).find(([how]) => how !== 'cased')) as [string, string];

export function meetsExactly(text: string, expected: Expected): boolean {
  const [how, wanted] = partsOf(expected);
  if (how !== 'is' && !wanted.trim()) throw new Blocked('The expected text is empty, so the check would test nothing.');
  if (how === 'pattern') return new RegExp(wanted.replace(/^\(\?[ims]+\)/, ''), /^\(\?([ims]+)\)/.exec(wanted)?.[1]).test(text);
  return { is: text === wanted, contains: text.includes(wanted), starts: text.startsWith(wanted), ends: text.endsWith(wanted) }[how] ?? false;
}

/** Does not find "/books/2" in "/books/22". */
export function meetsAtBoundaries(text: string, how: string, wanted: string): boolean {
  const edge = (sign: string, look: string) => (/[\p{L}\p{N}]/u.test(sign) ? `(?${look}![\\p{L}\\p{N}])` : '');
  return new RegExp(`${how === 'starts' ? '^' : edge(wanted[0], '<')}${wanted.replace(/[.*+?^${}()|[\]\\]/g, '\\$&')}${how === 'ends' ? '$' : edge(wanted.at(-1) ?? '', '')}`, 'u').test(text);
}

export function meets(text: string, expected: Expected): boolean {
  const [how, wanted] = partsOf(expected);
  const tidy = (some: string) => some.replace(/\s+/g, ' ').trim();
  if (typeof expected !== 'string' && expected.cased && !tidy(text).includes(tidy(wanted))) return false;
  if (how === 'pattern' || (how !== 'is' && !wanted.trim())) return meetsExactly(tidy(text), expected);
  const spaced = (some: string) => ` ${words().wordsOf(some).join(' ')} `;
  return meetsExactly(spaced(text), how === 'is' ? spaced(wanted) : { [how]: spaced(wanted) });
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
