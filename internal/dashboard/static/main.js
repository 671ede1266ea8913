import "./delete.js";
import "./editor.js";
import "./newtest.js";
import { complain, find, messageOf, on } from "./dom.js";
import { followAddress, redraw } from "./drawer.js";
import { startMending } from "./mend.js";
import { focusOpenItem, refresh, revealOpenItem } from "./page.js";
import { post } from "./server.js";
import { setting } from "./setting.js";

const lightbox = find("#lightbox", HTMLDialogElement);

/** How often the page looks again while something runs, in milliseconds. */
const whileRunning = 2000;

async function show() {
  const before = document.querySelector(".item.open")?.id;
  followAddress();
  await refresh();
  revealOpenItem();
  if (document.querySelector(".item.open")?.id !== before) focusOpenItem();
}

/** @param {string} address */
function go(address) {
  history.pushState(null, "", address);
  return show();
}

/** @param {FormData} data */
const fieldsOf = (data) => Object.fromEntries([...data.keys()].map((name) => [name, name === "tests" ? data.getAll(name) : data.get(name)]));

/**
 * Sends a form to the API as JSON, and only once at a time.
 * @param {string} selector
 * @param {(send: (more?: object) => Promise<Response>, form: HTMLFormElement, event: SubmitEvent) => Promise<unknown>} handle
 */
function onSubmit(selector, handle) {
  on("submit", selector, HTMLFormElement, async (form, event) => {
    event.preventDefault();
    if (form.ariaBusy) return;
    const address = event.submitter?.getAttribute("formaction") ?? form.action;
    form.ariaBusy = "true";
    try {
      await handle((more) => post(address, { ...fieldsOf(new FormData(form)), ...more }), form, event);
    } finally {
      form.ariaBusy = null;
    }
  });
}

/**
 * Has the drawer follow a job by its id, as it would after a reload.
 * @param {Response} response
 */
async function watch(response) {
  await response.body?.cancel();
  const address = new URL(location.href);
  address.searchParams.set("job", response.headers.get("Rote-Job") ?? "");
  address.searchParams.delete("run");
  await go(address.href);
}

/** @param {Element} within */
const clearAlert = (within) => within.querySelector("[role=alert]")?.replaceChildren();

/**
 * Closes a form's dialog once it has been taken, or else shows why not.
 * @param {HTMLFormElement} form
 * @param {Promise<Response>} sent
 * @param {(response: Response) => Promise<unknown>} next
 */
async function finishForm(form, sent, next) {
  const alert = find("[role=alert]", HTMLElement, form);
  alert.textContent = "";
  try {
    const response = await sent;
    form.closest("dialog")?.close();
    form.reset();
    await next(response);
  } catch (error) {
    alert.textContent = messageOf(error);
  }
}

onSubmit("[data-starts]", async (send, form, event) => {
  if (!setting.reportValidity()) return;
  await watch(await send({ ...fieldsOf(new FormData(setting)), frozen: event.submitter?.matches("[name=frozen]") }));
});

onSubmit("[data-explores]", (send, form) => finishForm(form, send({ baseUrl: new FormData(setting).get("baseUrl") }), watch));

on("click", "[data-mends]", HTMLButtonElement, async (button) => setting.reportValidity() && watch(await startMending(button)));

onSubmit("[data-decides]", (send) => send().finally(() => Promise.all([refresh(), redraw()])));

onSubmit("[data-creates]", (send, form) => finishForm(form, send(), (response) => go(response.headers.get("Location") ?? "/")));

on("click", "a[href]:not([download])", HTMLAnchorElement, (link, event) => {
  if (event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
  event.preventDefault();
  return go(link.href);
});
on("click", "[data-opens]", HTMLElement, (button) => {
  const dialog = find(`#${button.dataset.opens}`, HTMLDialogElement);
  clearAlert(dialog);
  dialog.showModal();
});
// A refusal is about what the form held then.
on("input", "[data-creates], [data-explores]", HTMLFormElement, clearAlert);
on("click", ".image", HTMLElement, (button) => {
  lightbox.lastElementChild?.replaceWith(button.children[0].cloneNode());
  lightbox.showModal();
});
lightbox.addEventListener("click", () => lightbox.close());

addEventListener("popstate", () => show().catch(complain));
// A run may have been started elsewhere. If the server has gone, the next click says so.
const lookAgain = () => refresh().catch(() => {});
addEventListener("focus", lookAgain);
setInterval(() => document.querySelector("#page .spinner") && lookAgain(), whileRunning);

revealOpenItem();
focusOpenItem();
followAddress();
