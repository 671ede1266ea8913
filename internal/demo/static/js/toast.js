import { explain } from "./api.js";
import { find } from "./dom.js";

const lifetimeMs = 4000;

/**
 * @param {string} message
 * @param {"status" | "alert"} [role]
 */
export function toast(message, role = "status") {
  const element = Object.assign(document.createElement("p"), { className: "toast", role, textContent: message });
  find("#toasts").append(element);
  setTimeout(() => element.remove(), lifetimeMs);
}

/** @param {unknown} error */
export function toastError(error) {
  toast(explain(error), "alert");
}
