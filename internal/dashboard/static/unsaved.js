import { find, on } from "./dom.js";

const question = find("#discard", HTMLDialogElement);

/** @type {Map<HTMLDialogElement, () => boolean>} */
const guarded = new Map();

/**
 * Has a dialog ask before it closes, and the tab before it leaves, while a text would be lost.
 * @param {HTMLDialogElement} dialog
 * @param {() => boolean} isUnsaved
 */
export function guard(dialog, isUnsaved) {
  guarded.set(dialog, isUnsaved);
  dialog.addEventListener("cancel", (event) => askFirst(dialog, event));
}

/**
 * @param {HTMLDialogElement} dialog
 * @param {Event} closing
 */
function askFirst(dialog, closing) {
  if (!guarded.get(dialog)?.()) return;
  closing.preventDefault();
  question.returnValue = "";
  question.onclose = () => question.returnValue && dialog.close();
  question.showModal();
}

// A browser lets a page refuse only the first of two cancels, so Escape is taken before it becomes one.
addEventListener("keydown", (event) => {
  const dialog = [...guarded.keys()].find((one) => one.open);
  if (event.key === "Escape" && !event.isComposing && dialog && !question.open) askFirst(dialog, event);
});

on("click", "[data-closes]", HTMLElement, (button, event) => {
  const dialog = button.closest("dialog");
  if (dialog) askFirst(dialog, event);
  if (!event.defaultPrevented) dialog?.close();
});

addEventListener("beforeunload", (event) => {
  if ([...guarded].some(([dialog, isUnsaved]) => dialog.open && isUnsaved())) event.preventDefault();
});
