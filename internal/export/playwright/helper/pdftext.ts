import { needPackage } from './packages';
import { MAX_FILE_TEXT, TOO_MUCH_TEXT, Unreadable, damagedFile } from './documents';
import type { FileDocument } from './documents';

/** PDFium's C functions, whose handles are numbers. */
type Pdfium = Record<`_FPDF${string}`, (...numbers: number[]) => number> & { HEAPU8: Uint8Array; wasmExports: { malloc(size: number): number } };

const PDFIUM = { password: 4, image: 3, group: 5, link: 2 };
const MAX_PAGES = 200;
/** Stands for a hyphen at the end of a line, which may or may not belong to the word. */
const PDF_WORD_BREAK = '\ufffe';

/** Each file gets a reader of its own, so nothing in that needs freeing. */
export async function readPdf(data: Buffer): Promise<FileDocument> {
  // PDFium would mend a file that has lost its end, and show what is left.
  if (!data.subarray(-1024).includes('%%EOF')) throw damagedFile('pdf');
  const pdfium = await needPackage('@hyzyla/pdfium').load<{ PDFiumModule(options: object): Promise<Pdfium> }>().PDFiumModule({});
  pdfium._FPDF_InitLibrary();
  const bytes = pdfium.wasmExports.malloc(data.length);
  pdfium.HEAPU8.set(data, bytes);
  const file = pdfium._FPDF_LoadMemDocument(bytes, data.length, 0);
  if (!file) throw pdfium._FPDF_GetLastError() === PDFIUM.password ? new Unreadable('it needs a password') : damagedFile('pdf');
  const count = pdfium._FPDF_GetPageCount(file);
  if (count > MAX_PAGES) throw new Unreadable(`it has more than ${MAX_PAGES} pages, which is the most that rote reads`);
  let [all, unseen, gap] = ['', '', ''];
  const lettersIn = (some: string) => some.match(/[\p{L}\p{N}]/gu)?.length ?? 0;
  for (let at = 0; at < count; at++) {
    const page = pdfium._FPDF_LoadPage(file, at);
    if (!page) throw damagedFile('pdf');
    const [[whole, why], inView] = [readPdfPage(pdfium, page), pdfTextInView(pdfium, page)];
    const text = lettersIn(inView) < lettersIn(whole) ? inView : whole;
    if (text !== whole) unseen += `${whole.replace(/\r\n?/g, '\n')}\n`;
    pdfium._FPDF_ClosePage(page);
    if ((all += `${text.replace(/\r\n?/g, '\n')}\n`).length > MAX_FILE_TEXT) throw new Unreadable(TOO_MUCH_TEXT);
    gap ||= why && `page ${at + 1} ${why}`;
  }
  return { kind: 'pdf', text: all.replaceAll(PDF_WORD_BREAK, '-'), unseen: unseen + (all.includes(PDF_WORD_BREAK) ? all.replaceAll(PDF_WORD_BREAK, '') : ''), gap };
}

/** Leaves out what has run over the page's edge. It keeps the lines less well. */
function pdfTextInView(pdfium: Pdfium, page: number): string {
  const [letters, box] = [pdfium._FPDFText_LoadPage(page), pdfium.wasmExports.malloc(16)];
  pdfium._FPDF_GetPageBoundingBox(page, box);
  const edges = [...new Float32Array(pdfium.HEAPU8.slice(box, box + 16).buffer)];
  const count = pdfium._FPDFText_GetBoundedText(letters, ...edges, 0, 0);
  const buffer = pdfium.wasmExports.malloc(2 * count + 2);
  pdfium._FPDFText_GetBoundedText(letters, ...edges, buffer, count);
  pdfium._FPDFText_ClosePage(letters);
  return Buffer.from(pdfium.HEAPU8.subarray(buffer, buffer + 2 * count)).toString('utf16le').replaceAll('\x02', PDF_WORD_BREAK); // here it has another sign
}

/** The page's text, and why that may not be all that it says. */
function readPdfPage(pdfium: Pdfium, page: number): [string, string] {
  const range = (length: number) => Array.from({ length }, (_, at) => at);
  const letters = pdfium._FPDFText_LoadPage(page);
  const count = pdfium._FPDFText_CountChars(letters);
  const buffer = pdfium.wasmExports.malloc(2 * count + 16);
  const read = (length: number) => Buffer.from(pdfium.HEAPU8.subarray(buffer, buffer + length));
  const text = read(2 * Math.max(pdfium._FPDFText_GetText(letters, 0, count, buffer) - 1, 0)).toString('utf16le');
  const isDecoded = range(count).every((at) => pdfium._FPDFText_HasUnicodeMapError(letters, at) === 0);
  pdfium._FPDFText_ClosePage(letters);
  if (!isDecoded) return [text, 'uses a font from which text cannot be extracted'];

  const isPicture = (object: number): boolean => {
    const kind = pdfium._FPDFPageObj_GetType(object);
    const inner = kind === PDFIUM.group ? range(pdfium._FPDFFormObj_CountObjects(object)) : [];
    return kind === PDFIUM.image || (inner.length > 0 && inner.every((at) => isPicture(pdfium._FPDFFormObj_GetObject(object, at))));
  };
  const areaOf = (object: number) => {
    pdfium._FPDFPageObj_GetBounds(object, buffer, buffer + 4, buffer + 8, buffer + 12);
    const [left, bottom, right, top] = range(4).map((at) => read(16).readFloatLE(4 * at));
    return (right - left) * (top - bottom);
  };
  const objects = range(pdfium._FPDFPage_CountObjects(page)).map((at) => pdfium._FPDFPage_GetObject(page, at));
  const pictured = objects.filter(isPicture).reduce((sum, object) => sum + areaOf(object), 0) / (pdfium._FPDF_GetPageWidth(page) * pdfium._FPDF_GetPageHeight(page));
  if ((objects.length && !text.trim()) || pictured > 0.25) return [text, 'is mostly or entirely an image'];
  const hasNotes = range(pdfium._FPDFPage_GetAnnotCount(page)).some((at) => pdfium._FPDFAnnot_GetSubtype(pdfium._FPDFPage_GetAnnot(page, at)) !== PDFIUM.link);
  return [text, hasNotes ? 'has form fields or notes' : ''];
}
