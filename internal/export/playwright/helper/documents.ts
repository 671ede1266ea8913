import * as path from 'node:path';
import { needPackage } from './packages';
import { Blocked } from './values';
import { readPdf } from './pdftext';
import { readArchive } from './workbooks';

/** What a file holds, as rote's own runs read it. */
export interface FileDocument { kind: string; text?: string; sheets?: FileSheet[]; names?: string[]; separator?: string; unseen?: string; gap?: string; guessed?: boolean }

export interface FileSheet { name?: string; rows: string[][]; hides?: boolean; hidesColumns?: boolean }

export const MAX_FILE_SIZE = 20 << 20;
export const MAX_FILE_TEXT = 5 << 20;
export const TOO_MUCH_TEXT = 'it has more than 5 MB of text, which is the most that rote reads';
export const UNKNOWN_KIND = 'it is not text, CSV, JSON, xlsx, PDF or zip';
export const KINDS_BY_EXTENSION: Record<string, string> = { '.csv': 'csv', '.tsv': 'csv', '.json': 'json', '.xlsx': 'xlsx', '.xlsm': 'xlsx', '.pdf': 'pdf', '.zip': 'zip' };

/** Its message is a clause about the file. */
export class Unreadable extends Error {}

export const damagedFile = (kind: string) => new Unreadable(`it is truncated or damaged, or is not a valid ${kind} file`);

export const filledRows = (rows: string[][]) => rows.filter((row) => row.some((cell) => /\S/.test(cell)));

/** Reads a file, which must be what its name says. */
export async function readDocument(name: string, data: Buffer): Promise<FileDocument> {
  const extension = path.extname(name).toLowerCase();
  const named = KINDS_BY_EXTENSION[extension];
  const start = data.toString('latin1', 0, 1024);
  try {
    if (data.length > MAX_FILE_SIZE) throw new Unreadable('it holds more than 20 MB, which is the most that rote reads');
    if (start.startsWith('\xd0\xcf\x11\xe0')) throw new Unreadable('it is an Office file that needs a password, or is of the old kind, such as xls');
    const file = /^(\xef\xbb\xbf|[ \t\r\n])*%PDF-/.test(start) ? await readPdf(data) : /^PK(\x03\x04|\x05\x06)/.test(start) ? readArchive(extension, data) : readTextFile(extension, data);
    if (named && file.kind !== named) throw new Unreadable(`it is named as ${named}, but holds ${file.kind}`);
    return file;
  } catch (error) {
    throw error instanceof Unreadable ? new Blocked(`"${name}" cannot be read: ${error.message}.`) : error;
  }
}

const FILE_SAMPLE = 1 << 16;
const WEB_PAGE = /^\s*(<\?xml[^>]*>\s*)?(<!--.*?-->\s*)*<(!doctype html|(html|head|body|meta|title|script|div|h1|p|pre|br|form|table)[\s/>])/is;

/** True of an empty file, and of a web page that is named as data. */
export const isHollow = (name: string, data: Buffer): boolean => !data.length || (path.extname(name).toLowerCase() in KINDS_BY_EXTENSION && WEB_PAGE.test(data.toString('latin1', 0, FILE_SAMPLE)));

function readTextFile(extension: string, data: Buffer): FileDocument {
  const mark = data.toString('hex', 0, 2);
  const guessed = mark !== 'fffe' && mark !== 'feff' && !Buffer.from(data.toString()).equals(data);
  const decoder = new TextDecoder(mark === 'fffe' ? 'utf-16le' : mark === 'feff' ? 'utf-16be' : guessed ? 'windows-1252' : 'utf-8');
  // Outside a stream, some releases of Node take Windows-1252 for Latin-1, which has no euro sign.
  const text = decoder.decode(data, { stream: true }).replace(/\r\n?/g, '\n');
  const [head, named] = [text.slice(0, FILE_SAMPLE), KINDS_BY_EXTENSION[extension]];
  if (/[\0-\x06]/.test(text)) throw new Unreadable(UNKNOWN_KIND);
  if (Buffer.byteLength(text) > MAX_FILE_TEXT) throw new Unreadable(TOO_MUCH_TEXT);
  if (WEB_PAGE.test(head) && (named || extension === '.txt')) throw new Unreadable('it holds a web page, as when a server answers with an error or asks for a login');
  if (isJsonValue(text) || text.trim().split('\n').every(isJsonValue)) return { ...readJson(text), guessed };
  if (named === 'json') throw damagedFile('json');
  if (/^\s*(<[?!a-zA-Z]|\{\\rtf)/.test(head)) return { kind: 'text', text, guessed, gap: 'it is markup, and rote reads only its source text' };
  const [tabbed, lines] = linesAlike(head, '\t');
  return { ...named === 'csv' || (tabbed > 1 && tabbed >= lines - 1) ? readCsv(text) : { kind: 'text', text }, guessed };
}

/** The most lines that have the separator equally often, and the number of all lines. */
function linesAlike(head: string, separator: string): [number, number] {
  const counts = head.replace(/"[^"]*"/g, 'x').split('\n').filter((line) => line.trim()).map((line) => line.split(separator).length - 1);
  const byCount = new Map<number, number>();
  for (const count of counts.filter(Boolean)) byCount.set(count, (byCount.get(count) ?? 0) + 1);
  return [Math.max(0, ...byCount.values()), counts.length];
}

interface Papa { parse(text: string, options: { delimiter: string; newline: string }): { data: string[][]; errors: unknown[] } }

function readCsv(text: string): FileDocument {
  let [separator, most] = [',', 0];
  // A comma loses a tie, since values have commas too.
  for (const one of ['\t', ';', ',', '|']) {
    const [alike, lines] = linesAlike(text.slice(0, FILE_SAMPLE), one);
    if (alike > most && alike >= Math.min(lines, 2)) [separator, most] = [one, alike];
  }
  const [line = '', delimiter = separator] = /^"?sep=([,;|\t])"?[,;]*\n/.exec(text) ?? [];
  // A space after a separator would keep a quote from opening its cell.
  const body = text.slice(line.length).replace(new RegExp(`("[^"]*")|(?<=[${delimiter}]|^) +`, 'gm'), '$1');
  const { data, errors } = needPackage('papaparse').load<Papa>().parse(body, { delimiter, newline: '\n' });
  if (errors.length) throw damagedFile('csv');
  return { kind: 'csv', separator: delimiter, sheets: [{ rows: filledRows(data.map((row) => row.map((cell) => cell.replace(/^="([^"]*)"$/, '$1')))) }] };
}

function isJsonValue(text: string): boolean {
  try {
    return /^\s*[[{]/.test(text) && Boolean(JSON.parse(text));
  } catch {
    return false;
  }
}

function readJson(source: string): FileDocument {
  const text = source.replace(/"[^"\\]*(?:\\.[^"\\]*)*"|,/g, (token) => (token === ',' ? ',\n' : `"${JSON.parse(token)}"`));
  const whole = isJsonValue(source) ? source : `[${source.trim().replaceAll('\n', ',')}]`;
  // Numbers stay as they are written.
  const top: object = JSON.parse(whole.replace(/"[^"\\]*(?:\\.[^"\\]*)*"|-?\d[\d.e+-]*/gi, (token) => (token.startsWith('"') ? token : `"${token}"`)));
  const cellOf = (value: unknown): string => (value && typeof value === 'object' ? Object.values(value).map(cellOf).join(', ') : String(value ?? ''));
  const sheets = (Array.isArray(top) ? [['', top] as const] : Object.entries(top)).flatMap(([name, list]) => {
    if (!Array.isArray(list) || !list.every((record) => record && typeof record === 'object' && !Array.isArray(record))) return [];
    const keys = [...new Set(list.flatMap(Object.keys))];
    return keys.length > 200 ? [] : { name, rows: filledRows([keys, ...list.map((record) => keys.map((key) => (Object.hasOwn(record, key) ? cellOf(record[key]) : '')))]) };
  });
  return { kind: 'json', text, sheets };
}
