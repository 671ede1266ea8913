import { explain, Refusal } from "./api.js";
import { find } from "./dom.js";

/**
 * Sends a form's values, and shows a refusal beside the fields that it names.
 * @param {string} selector
 * @param {(values: object) => Promise<void>} send
 */
export function onSubmit(selector, send) {
  const form = /** @type {HTMLFormElement} */ (find(selector));
  let sending = false;
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (sending) return;
    sending = true;
    clearErrors(form);
    await send(Object.fromEntries(new FormData(form))).catch((error) => showErrors(form, error));
    sending = false;
  });
}

/** @param {HTMLFormElement} form */
function clearErrors(form) {
  for (const note of form.querySelectorAll(".error")) note.remove();
  for (const input of form.querySelectorAll("[aria-invalid]")) {
    input.removeAttribute("aria-invalid");
    input.removeAttribute("aria-describedby");
  }
}

/**
 * @param {HTMLFormElement} form
 * @param {unknown} error
 */
function showErrors(form, error) {
  const fields = Object.entries(error instanceof Refusal ? error.fields : {});
  if (fields.length === 0) {
    form.prepend(errorNote(form.id, explain(error)));
    return;
  }
  for (const [name, message] of fields) {
    const input = find(`[name="${name}"]`, form);
    const note = errorNote(name, message);
    input.setAttribute("aria-invalid", "true");
    input.setAttribute("aria-describedby", note.id);
    input.closest(".field")?.append(note);
  }
  find("[aria-invalid]", form).focus();
}

/**
 * @param {string} subject
 * @param {string} message
 */
function errorNote(subject, message) {
  const properties = { id: `${subject}-error`, className: "error", role: "alert", textContent: message };
  return Object.assign(document.createElement("p"), properties);
}
