import { needPackage } from './packages';
import { KINDS_BY_EXTENSION, MAX_FILE_TEXT, TOO_MUCH_TEXT, UNKNOWN_KIND, Unreadable, damagedFile, filledRows } from './documents';
import type { FileDocument, FileSheet } from './documents';

interface Fflate { unzipSync(data: Uint8Array, options: { filter(entry: { name: string; originalSize: number }): boolean }): Record<string, Uint8Array> }

interface SheetCell { t: string; v?: unknown; w?: string; z?: string }
interface SheetJs {
  read(data: Buffer, options: object): {
    SheetNames: string[];
    Sheets: Record<string, { '!data'?: SheetCell[][]; '!rows'?: { hidden?: boolean }[]; '!cols'?: { hidden?: boolean }[] }>;
    Workbook: { Sheets: { Hidden?: number }[]; WBProps: { date1904?: boolean } };
  };
  SSF: { format(code: string, value: unknown, options: object): string };
}

const MAX_UNPACKED = 50 << 20;
const WORKBOOK_PART = 'xl/workbook.xml';
const SHEET_PART = /^xl\/worksheets\/[^/]+\.xml$/;
const NOTE_PART = /^xl\/(comments|threadedComments|drawings|charts).*\.xml$/;
const NOTE_TEXT = /<(?:a:t|t|text|(?:odd|even|first)(?:Header|Footer))(?: [^>]*)?>([^<]+)/g;
const UNWORKED_FORMULA = /(<\/f>|<f [^>]*\/>)<\/c>|<c( [^t][a-z]*="[^"]*"| t="n")*><f[^>]*>([^<]*<\/f>)?(<v ?\/>|<v><\/v>)/;

function undamaged<T>(kind: string, read: () => T): T {
  try {
    return read();
  } catch {
    throw damagedFile(kind);
  }
}

/** Lists a zip and unpacks nothing, unless it is a workbook. */
export function readArchive(extension: string, data: Buffer): FileDocument {
  const fflate = needPackage('fflate').load<Fflate>();
  const names: string[] = [];
  let unpacked = 0;
  const note = ({ name, originalSize }: { name: string; originalSize: number }) => {
    names.push(name.replaceAll('\\', '/'));
    unpacked += originalSize;
    return false;
  };
  undamaged('zip', () => fflate.unzipSync(data, { filter: note }));
  if (extension !== '.zip' && names.includes(WORKBOOK_PART)) {
    if (unpacked > MAX_UNPACKED) throw new Unreadable('it unpacks to more than 50 MB, which is the most that rote reads');
    return readWorkbook(data, undamaged('xlsx', () => fflate.unzipSync(data, { filter: ({ name }) => name === WORKBOOK_PART || SHEET_PART.test(name) || NOTE_PART.test(name) })));
  }
  if (extension && !KINDS_BY_EXTENSION[extension]) throw new Unreadable(UNKNOWN_KIND);
  // A name that is not marked as UTF-8 is read as Latin-1.
  return { kind: 'zip', names, guessed: names.some((name) => !data.includes(name)) };
}

function readWorkbook(data: Buffer, parts: Record<string, Uint8Array>): FileDocument {
  const library = needPackage('@e965/xlsx').load<SheetJs>();
  const book = undamaged('xlsx', () => library.read(data, { dense: true, cellStyles: true, cellNF: true, cellHTML: false, dateNF: 'yyyy-mm-dd' }));
  // A wide column shows 15 digits, and the short date is the reader's own, so it gets the form that has one meaning.
  const shown = ({ t, v, w = '', z }: SheetCell) => (t !== 'n' ? w : z === 'General' ? String(Number(Number(v).toPrecision(15))).toUpperCase()
    : z === 'm/d/yy h:mm' ? library.SSF.format('yyyy-mm-dd hh:mm', v, book.Workbook.WBProps) : w);
  const unseen: string[] = [];
  let size = 0;
  const sheets = book.SheetNames.flatMap((name, at): FileSheet[] => {
    const [own, isShown] = [book.Sheets[name], !book.Workbook.Sheets[at].Hidden];
    let [hides, hidesColumns] = [false, false];
    const rows = (own['!data'] ?? []).map((cells, y) => Array.from(cells, (cell) => (cell ? shown(cell) : '')).filter((cell, x) => {
      if ((size += Buffer.byteLength(cell) + 1) > MAX_FILE_TEXT) throw new Unreadable(TOO_MUCH_TEXT);
      const isHidden = !isShown || Boolean(own['!rows']?.[y]?.hidden);
      if (!isHidden && !own['!cols']?.[x]?.hidden) return true;
      if (cell) unseen.push(cell);
      hides ||= isHidden && cell !== '';
      hidesColumns ||= Boolean(own['!cols']?.[x]?.hidden) && cell !== '';
      return false;
    }));
    return isShown ? [{ name, rows: filledRows(rows), hides, hidesColumns }] : [];
  });
  let gap = '';
  // A writer that cannot calculate may save 0 for each result, and ask the reader to work them out.
  const mayBeStale = /fullCalcOnLoad="(1|true)"/.test(Buffer.from(parts[WORKBOOK_PART]).toString());
  for (const [name, bytes] of Object.entries(parts)) {
    const [xml, isSheet] = [Buffer.from(bytes).toString(), SHEET_PART.test(name)];
    if (isSheet && xml.includes('</f>') && (UNWORKED_FORMULA.test(xml) || (mayBeStale && xml.includes('</f><v>0</v>')))) gap = 'it has formulas whose results were not saved';
    for (const [, text] of (isSheet ? xml.split('</sheetData>')[1] ?? '' : xml).matchAll(NOTE_TEXT)) unseen.push(withoutEntities(text));
  }
  return { kind: 'xlsx', sheets, unseen: unseen.join('\n'), gap };
}

const withoutEntities = (xml: string) => xml.replace(/&(?:#(\w+)|(\w+));/g, (whole, code?: string, name = '') =>
  (code ? String.fromCodePoint(Number(`0${code}`)) : { amp: '&', lt: '<', gt: '>', quot: '"', apos: "'" }[name as string] ?? whole));
