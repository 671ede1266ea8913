import { find, make, messageOf } from "./dom.js";
import { inTurn } from "./server.js";

/** @typedef {{line: number, start: number, end: number}} Place */
/** @typedef {Place & {title: string, text: string}} Fix */
/** @typedef {Place & {severity: "mistake" | "unread" | "warning", cause: string, remedy: string, fixes?: Fix[]}} Diagnostic */

/** How long typing must rest before the text is checked, in milliseconds. */
const rest = 200;

const tones = { mistake: "failed", unread: "flaky", warning: "blocked" };

/**
 * The API counts bytes, and a string counts UTF-16 units.
 * @param {string} line
 * @param {number} bytes
 */
const columnOf = (line, bytes) => new TextDecoder("utf-8", { ignoreBOM: true }).decode(new TextEncoder().encode(line).subarray(0, bytes)).length;

/**
 * @param {string} line
 * @param {Diagnostic[]} found its own, from left to right
 */
function drawnLine(line, found) {
  const drawn = make("div", found.length ? tones[found[0].severity] : "");
  let done = 0;
  for (const { start, end, severity } of found) {
    const [from, to] = [start, end].map((bytes) => Math.max(columnOf(line, bytes), done));
    drawn.append(line.slice(done, from), make("u", tones[severity], line.slice(from, to)));
    done = to;
  }
  drawn.append(line.slice(done));
  return drawn;
}

/** A plain textarea, with line numbers and underlines drawn behind it, and its diagnostics listed below. */
export class Textbox {
  /** @type {Diagnostic[]} */
  #found = [];
  /** The lines that they were found in. @type {string[]} */
  #checked = [];
  #timer = 0;

  /**
   * @param {HTMLFormElement} form
   * @param {(text: string) => Promise<Response> | undefined} diagnose returns nothing for a text that is not to be checked
   */
  constructor(form, diagnose) {
    this.area = find(".textbox textarea", HTMLTextAreaElement, form);
    this.backdrop = find(".backdrop", HTMLElement, form);
    this.summary = find(".diagnostics p", HTMLElement, form);
    this.list = find(".diagnostics ul", HTMLElement, form);
    this.diagnose = diagnose;
    form.addEventListener("input", () => {
      this.#draw();
      clearTimeout(this.#timer);
      this.#timer = setTimeout(this.#check, rest);
    });
  }

  /** @param {string} text */
  fill(text) {
    this.area.value = text;
    this.#show([], "");
    this.#check();
  }

  /**
   * Selects a place, and scrolls to it. With only a line, the caret goes to its end.
   * @param {{line: number} & Partial<Place>} place
   */
  select({ line, start = Infinity, end = Infinity }) {
    const lines = this.area.value.split("\n");
    const offset = lines.slice(0, line - 1).reduce((sum, one) => sum + one.length + 1, 0);
    this.area.focus({ preventScroll: true });
    this.area.setSelectionRange(offset + columnOf(lines[line - 1] ?? "", start), offset + columnOf(lines[line - 1] ?? "", end));
    this.backdrop.children[line - 1]?.scrollIntoView({ block: "nearest" });
  }

  #check = inTurn(async () => {
    const text = this.area.value;
    try {
      /** @type {Diagnostic[] | undefined} */
      const found = (await (await this.diagnose(text))?.json())?.diagnostics;
      const summary = found ? `${found.length || "No"} problem${found.length === 1 ? "" : "s"}` : "";
      if (text === this.area.value) this.#show(found ?? [], summary);
    } catch (error) {
      this.#show([], `The text was not checked. ${messageOf(error)}`);
    }
  });

  /**
   * @param {Diagnostic[]} found
   * @param {string} summary
   */
  #show(found, summary) {
    const isSame = JSON.stringify(found) === JSON.stringify(this.#found);
    [this.#found, this.#checked, this.summary.textContent] = [found, this.area.value.split("\n"), summary];
    if (!isSame) this.list.replaceChildren(...found.map((one) => this.#itemFor(one))); // or a button would lose the focus
    this.#draw();
  }

  /** Whether a line is still as it was checked. @param {number} line @param {string[]} [lines] */
  #stands(line, lines = this.area.value.split("\n")) {
    return lines[line - 1] === this.#checked[line - 1];
  }

  #draw() {
    const lines = this.area.value.split("\n");
    const byLine = Map.groupBy(this.#found.filter(({ line }) => this.#stands(line, lines)), ({ line }) => line);
    const drawn = document.createDocumentFragment();
    lines.forEach((line, i) => drawn.append(drawnLine(line, byLine.get(i + 1) ?? [])));
    this.backdrop.replaceChildren(drawn);
  }

  /** @param {Diagnostic} found */
  #itemFor(found) {
    /** @type {(className: string, label: string, onclick: () => void) => HTMLElement} */
    const button = (className, label, onclick) => Object.assign(make("button", className, label), { type: "button", onclick });
    const fixes = (found.fixes ?? []).map((fix) => button("button slim", fix.title, () => this.#apply(fix)));
    const words = make("div", "", make("p", "", messageOf(found.cause)), make("p", "faint small", found.remedy), ...fixes);
    return make("li", tones[found.severity], button("where", `Line ${found.line}`, () => this.select(found)), words, make("span", "badge", found.severity));
  }

  /** @param {Fix} fix */
  #apply(fix) {
    if (!this.#stands(fix.line)) return; // new fixes are on their way
    this.select(fix);
    // Nothing else changes a textarea so that Undo can take it back.
    document.execCommand("insertText", false, fix.text);
  }
}
