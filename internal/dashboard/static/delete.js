import { complain, find, messageOf, on } from "./dom.js";
import { refresh } from "./page.js";
import { fileAt, Refusal } from "./server.js";

const dialog = find("#delete", HTMLDialogElement);
const form = find("form", HTMLFormElement, dialog);
const alert = find("[role=alert]", HTMLElement, form);

/** What is deleted is the version that the dialog shows. @type {{file: ReturnType<typeof fileAt>, version: string}} */
let shown;

/** @param {typeof shown.file} file */
async function show(file) {
  const { path, text, version, lock, plans } = await file.read();
  shown = { file, version };
  find("h2", HTMLElement, form).textContent = `Delete ${path}?`;
  find(".panel pre", HTMLElement, form).textContent = text;
  find("[data-shows=lock]", HTMLElement, form).textContent = lock && `Its lock file, ${lock}, goes with it. Its runs stay in the history.`;
  find("[data-shows=plans]", HTMLElement, form).textContent = plans.length ? `These plans name it, and will not run until you take it out of them:\n${plans.join("\n")}` : "";
}

on("click", "[data-deletes]", HTMLElement, async (button) => {
  await show(fileAt(button.dataset.deletes ?? ""));
  alert.textContent = "";
  dialog.showModal();
});

async function remove() {
  try {
    await shown.file.post("delete", { version: shown.version });
  } catch (error) {
    if (!(error instanceof Refusal && error.status === 409)) throw error;
    await show(shown.file);
    find("[data-closes]", HTMLElement, form).focus();
    throw new Error("The file has changed on disk, so it was not deleted. Above is what it holds now.", { cause: error });
  }
  dialog.close();
  history.replaceState(null, "", "/");
  await refresh().catch(complain);
}

form.addEventListener("submit", async (event) => {
  event.preventDefault();
  if (form.ariaBusy) return;
  form.ariaBusy = "true";
  await remove().catch((error) => (alert.textContent = messageOf(error)));
  form.ariaBusy = null;
});
