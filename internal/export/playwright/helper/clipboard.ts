import { Blocked, meets, meetsAtBoundaries, partsOf } from './values';
import type { Expected } from './values';

/** A test's own clipboard, which its pages use in the place of the browser's. */
export class OwnClipboard {
  /** By media type. */
  content: Record<string, string> = {};
  private at = 0;

  get text(): string {
    return this.content['text/plain'] ?? '';
  }

  /** Takes what a page has copied, unless something later has overtaken it. */
  keep({ content, at }: { content: Record<string, string>; at: number }): void {
    if (at >= this.at) [this.content, this.at] = [content, at];
  }

  /** A whole text must match in every sign. A part of a link or a key counts, but no part of a number or of an email address. */
  meets(expected: Expected, denied: boolean): boolean {
    const [how, wanted] = partsOf(expected);
    if (!this.text.trim() && Object.keys(this.content).some((type) => type !== 'text/plain')) {
      if (wanted) throw new Blocked('The clipboard contains something other than plain text, such as an image.');
      return false;
    }
    const cased = typeof expected !== 'string' && expected.cased;
    const [have, want] = [this.text, wanted].map((text) => (cased ? text : text.toLowerCase()).replace(/\s+/g, ' ').trim());
    if (how === 'is') return have === want;
    const mayBePart = how !== 'pattern' && (/^\w+:\/\/\S+$/.test(have) || (/\p{L}/u.test(want) && !want.includes('@')));
    if (meets(this.text, expected) || (mayBePart && meetsAtBoundaries(have, how, want))) return true;
    if (denied && how === 'contains' && have.includes(want) && !/[\d/]/.test(want)) throw new Blocked(`The clipboard has "${wanted}" only as part of a longer word.`);
    return false;
  }
}
