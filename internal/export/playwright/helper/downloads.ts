import type { Download } from '@playwright/test';
import { Blocked, NotSo } from './values';
import { MAX_FILE_SIZE, readDocument } from './documents';
import type { FileDocument } from './documents';
import { inertPage } from './inert';
import type { Claim, Test, Verdict } from './claims';
import type { Watcher } from './watcher';

export interface WantedFile { name?: string; extension?: string }

/** One thing that is claimed of what a file holds, as a `download_holds` of the lock file. */
export interface FileContents { sheet?: string; contains?: string; cased?: boolean; row?: string[]; empty?: boolean; of?: string; list?: Claim['list']; count?: Test; not?: boolean }

export const fitsFile = ({ name, extension }: WantedFile, own: string): boolean => (!name || own === name) && (!extension || own.toLowerCase().endsWith(`.${extension.toLowerCase()}`));

const readDownloads = new WeakMap<Download, FileDocument>();

/** Throws unless the one file of the last action that fits holds what is claimed. */
export async function judgeDownload(ui: Watcher, wanted: WantedFile, contents: FileContents): Promise<void> {
  const names = ui.since.downloads.map((one) => one.suggestedFilename());
  const [file, ...more] = ui.since.downloads.filter((_, at) => fitsFile(wanted, names[at]));
  if (more.length) throw new Blocked(`Several files were downloaded: ${JSON.stringify(names)}. Name the one that is meant.`);
  if (!names.length && ui.downloaded.some((name) => fitsFile(wanted, name))) throw new Blocked('The last action downloaded nothing. An earlier one did, but that file may be out of date.', false);
  if (!file) throw new NotSo(`The downloads are not as expected.\nExpected: ${JSON.stringify(wanted)}\nSeen: ${JSON.stringify(names)}`);
  const name = file.suggestedFilename();
  if (await file.failure()) throw new NotSo(`The download of "${name}" failed, or was cut short.`);
  if (!readDownloads.has(file)) readDownloads.set(file, await readDocument(name, await bytesOf(file)));
  await judgeDocument(ui, name, readDownloads.get(file)!, contents);
}

/** A stream also comes from a remote browser. It stops once the file is known to be too large. */
async function bytesOf(file: Download): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of await file.createReadStream()) {
    chunks.push(chunk);
    if ((size += chunk.length) > MAX_FILE_SIZE) break;
  }
  return Buffer.concat(chunks);
}

/** Leaves a claim about a file to the script that judges pages. A file does not change, so waiting is no use. */
export async function judgeDocument(ui: Watcher, name: string, file: FileDocument, contents: FileContents): Promise<void> {
  const reader = await inertPage(ui, '');
  const { answer, why, seen } = (await reader.ask<Verdict>(reader.page.mainFrame(), 'judgeFile', { json: JSON.stringify(file), contents }))!;
  const account = [`The check ${answer === 'no' ? 'failed' : 'is inconclusive'} for "${name}".`, why, `Expected: ${JSON.stringify(contents)}`, seen && `Seen: ${seen}`].filter(Boolean).join('\n');
  if (answer !== 'yes') throw answer === 'no' ? new NotSo(account, true) : new Blocked(account);
}
