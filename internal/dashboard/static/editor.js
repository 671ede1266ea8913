import { complain, find, make, messageOf, on } from "./dom.js";
import { refresh } from "./page.js";
import { fileAt, Refusal } from "./server.js";
import { Textbox } from "./textbox.js";
import { guard } from "./unsaved.js";

/** @typedef {import("./server.js").Source} Source */

const dialog = find("#editor", HTMLDialogElement);
const form = find("form", HTMLFormElement, dialog);
const alert = find("[role=alert]", HTMLElement, form);
/** It holds the file as it is on disk after a conflict, and then each text of the user's that has made way for that. */
const copies = find(".copies", HTMLElement, form);

/** The file that is edited, and what it held when it was read. @type {{file: ReturnType<typeof fileAt>, source: Source}} */
let opened;

const box = new Textbox(form, (text) => opened.file.post("check", { text }));

guard(dialog, () => box.area.value !== opened.source.text || copies.querySelector(".own") !== null);

/**
 * @param {typeof opened.file} file
 * @param {Source} source
 */
function begin(file, source) {
  if (source.readOnly) throw new Error(source.readOnly);
  opened = { file, source };
  find("h2", HTMLElement, form).textContent = `Edit ${source.path}`;
  alert.textContent = "";
  box.fill(source.text);
}

on("click", "[data-edits]", HTMLElement, async (button) => {
  const file = fileAt(button.dataset.edits ?? "");
  const source = await file.read();
  if (dialog.open) return; // it was clicked twice
  begin(file, source);
  copies.replaceChildren();
  dialog.showModal();
  box.select(button.dataset.line ? { line: Number(button.dataset.line) } : { line: 1, start: 0, end: 0 });
});

/**
 * Shows a text, with the lines marked that are new since the file was read.
 * @param {string} caption
 * @param {string} text
 */
function copyOf(caption, text) {
  const copy = find("figure", HTMLElement, document.importNode(find("template", HTMLTemplateElement, dialog).content, true));
  const known = new Set(opened.source.text.split("\n"));
  find("span", HTMLElement, copy).textContent = caption;
  find("pre", HTMLElement, copy).append(...text.split("\n").flatMap((line) => [known.has(line) ? line : make("mark", "", line), "\n"]));
  return copy;
}

/** @param {HTMLElement} copy */
function revealFirstMark(copy) {
  const text = find("pre", HTMLElement, copy);
  text.scrollTop = (text.querySelector("mark")?.offsetTop ?? 0) - text.clientHeight / 2;
}

/**
 * Drops each of the user's earlier texts whose changes have all been saved.
 * @param {string} saved
 */
function dropCopiesIn(saved) {
  const lines = new Set(saved.split("\n").map((line) => line.trim()));
  for (const copy of [...copies.children]) {
    if (!copy.matches(".own") || [...copy.querySelectorAll("mark")].every((mark) => lines.has(mark.textContent.trim()))) copy.remove();
  }
}

/** Nothing that the user does here replaces what they have not seen, or drops what they have typed. */
async function showConflict() {
  const onDisk = await opened.file.read();
  alert.textContent = "The file has changed on disk since you opened it, so nothing was saved. Your text is still here.";
  const theirs = copyOf("On disk now, with the new lines marked", onDisk.text);
  find("button", HTMLElement, theirs).onclick = () => {
    const own = copyOf("Your unsaved text, with your changes marked. Copy what you need.", box.area.value);
    own.classList.add("own");
    find("button", HTMLElement, own).remove();
    try {
      begin(opened.file, onDisk);
      theirs.replaceWith(own);
      revealFirstMark(own);
      box.select({ line: 1, start: 0, end: 0 });
    } catch (error) {
      alert.textContent = messageOf(error);
    }
  };
  copies.querySelector("figure:not(.own)")?.remove();
  copies.prepend(theirs);
  revealFirstMark(theirs);
}

async function save() {
  const text = box.area.value;
  try {
    const { version } = await (await opened.file.post("save", { text, version: opened.source.version })).json();
    opened.source = { ...opened.source, text, version };
  } catch (error) {
    if (error instanceof Refusal && error.status === 409) return showConflict();
    throw error;
  }
  dropCopiesIn(text);
  if (copies.hasChildNodes()) alert.textContent = "The file is saved, without some lines of your earlier text. Copy them, or choose Cancel to drop them.";
  else if (box.area.value === text) dialog.close(); // or more was typed meanwhile
  await refresh().catch(complain);
}

form.addEventListener("submit", async (event) => {
  event.preventDefault();
  if (form.ariaBusy) return;
  [form.ariaBusy, alert.textContent] = ["true", ""];
  await save().catch((error) => (alert.textContent = `${messageOf(error)}\nNothing was saved. Your text is still here.`));
  form.ariaBusy = null;
});

dialog.addEventListener("keydown", (event) => {
  if (event.key !== "s" || !(event.ctrlKey || event.metaKey)) return;
  event.preventDefault();
  form.requestSubmit();
});
