import { find, on } from "./dom.js";
import { redraw } from "./drawer.js";
import { post } from "./server.js";
import { setting } from "./setting.js";

/**
 * Starts to mend the scenario of a Mend button, with the settings of the plan that it has run in.
 * @param {HTMLButtonElement} button
 */
export function startMending(button) {
  // A double click must not start two.
  button.disabled = true;
  const run = button.closest("#drawer, .item")?.querySelector("[data-plan]");
  const planPath = run instanceof HTMLElement ? run.dataset.plan : undefined;
  return post("/api/mend", { featurePath: button.dataset.mends, planPath, baseUrl: new FormData(setting).get("baseUrl") }).finally(() => (button.disabled = false));
}

/**
 * Sends one order at a time.
 * @param {HTMLFormElement} form
 * @param {object} order
 */
async function give(form, order) {
  if (form.ariaBusy) return;
  form.ariaBusy = "true";
  try {
    await post(form.action, { turn: Number(form.dataset.turn), ...order });
  } finally {
    await redraw();
  }
  if (!("scroll" in order)) document.querySelector("#mend")?.scrollIntoView({ block: "start" });
}

on("click", ".mend button", HTMLButtonElement, (button, event) => {
  event.preventDefault();
  if (!button.form) return;
  const list = find("select", HTMLSelectElement, button.form);
  if (button.name === "choose" && !list.reportValidity()) return;
  const order = { rewording: { rewording: Number(button.value) + 1 }, choose: { element: list.value }, scroll: { scroll: button.value } }[button.name];
  return give(button.form, order ?? { leave: true });
});

on("click", ".mend img", HTMLImageElement, (picture, event) => {
  const form = picture.closest("form");
  // Until a new picture has loaded, the old one shows.
  if (!form || !picture.complete) return;
  const box = picture.getBoundingClientRect();
  const scale = picture.naturalWidth / box.width;
  return give(form, { at: { x: (event.clientX - box.left) * scale, y: (event.clientY - box.top) * scale } });
});
