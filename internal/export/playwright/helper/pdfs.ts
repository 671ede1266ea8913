import type { Page, Response } from '@playwright/test';
import { isAttachment } from './loads';

const isEmptyAddress = (address: string) => address === '' || address === 'about:blank';

function tabOf(response: Response): Page | undefined {
  try {
    return response.frame().page();
  } catch {
    return undefined; // a new tab's first request comes before its frame
  }
}

/** Knows where a person would see a PDF. A headless browser downloads the file, and leaves the tab as it was, or a new one with no address. */
export class Pdfs {
  private readonly shown = new Map<Page, string>();
  private readonly awaited: string[] = [];

  /** Takes the answer for a tab's document, and says whether it is a PDF in the place of a page. */
  note(response: Response): boolean {
    const [tab, headers] = [tabOf(response), response.headers()];
    const isPdf = response.status() === 200 && /^application\/pdf/i.test(headers['content-type'] ?? '') && !isAttachment(response);
    if (tab) this.shown.set(tab, isPdf ? response.url() : '');
    else if (isPdf) this.awaited.push(response.url());
    return isPdf && tab !== undefined && !isEmptyAddress(tab.url());
  }

  claim(tab: Page): void {
    if (this.awaited.length && ['', this.awaited[0]].includes(tab.url())) this.shown.set(tab, this.awaited.shift()!);
  }

  /** The address of the PDF that is all that a tab shows, or ''. */
  in(tab: Page): string {
    const [address, own] = [this.shown.get(tab) ?? '', tab.url().split('#')[0]];
    return isEmptyAddress(own) || own === address ? address : '';
  }
}
