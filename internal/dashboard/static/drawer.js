import { complain, find, morph } from "./dom.js";
import { focusOpenItem, refresh } from "./page.js";
import { inTurn, load } from "./server.js";

const drawer = find("#drawer", HTMLDialogElement);

/** The least time between two drawings, in milliseconds. */
const pause = 120;

/** How often it looks again while no events come, in milliseconds. */
const whileUnheard = 1000;

/** @type {EventSource | undefined} */
let events;
let shown = "";

/** @param {string} name */
const inAddress = (name) => new URLSearchParams(location.search).get(name) ?? "";

/** @param {(query: URLSearchParams) => void} change */
function changeAddress(change) {
  const address = new URL(location.href);
  change(address.searchParams);
  history.replaceState(null, "", address);
}

/** Draws the job as it stands. Its events only say when, so the drawer suits any kind of job. */
export const redraw = inTurn(async () => {
  const job = shown;
  if (!job) return;
  const started = performance.now();
  const fresh = await load(`/jobs/${encodeURIComponent(job)}?${new URLSearchParams({ run: inAddress("run") })}`).catch((error) => {
    if (!drawer.open) throw error;
  });
  if (job !== shown) return;
  drawer.toggleAttribute("data-unanswered", !fresh);
  if (!fresh) return;
  morph(drawer, fresh.body);
  if (!drawer.open) drawer.showModal();
  // A large plan takes long to draw, and its run needs the cores more.
  await new Promise((resolve) => setTimeout(resolve, Math.max(pause, 2 * (performance.now() - started))));
});

/** Opens or closes the drawer, as the address says. */
export function followAddress() {
  if (inAddress("job") === shown) return;
  events?.close();
  shown = inAddress("job");
  drawer.close();
  drawer.replaceChildren();
  if (!shown) return;
  const own = (events = new EventSource(`/api/jobs/${encodeURIComponent(shown)}/events`));
  own.onmessage = (message) => hear(own, JSON.parse(message.data)).catch(complain);
  own.onerror = () => redraw().catch(complain);
}

/**
 * @param {EventSource} source
 * @param {{type: string, runId?: number}} told
 */
async function hear(source, { type, runId }) {
  // A job ends with the dashboard, and its run stays in the history.
  if (type === "recorded") changeAddress((query) => query.set("run", String(runId)));
  if (type !== "completed") return redraw();
  source.close();
  await Promise.all([redraw(), refresh().catch(() => {})]); // the drawer tells if the dashboard has gone
  drawer.querySelector(".evidence")?.scrollIntoView({ block: "nearest" });
}

drawer.addEventListener("click", (event) => event.target === drawer && drawer.close());
drawer.addEventListener("close", () => {
  if (drawer.open || !drawer.hasChildNodes()) return; // the address has closed it
  changeAddress((query) => ["job", "run"].forEach((name) => query.delete(name)));
  followAddress();
  if (document.activeElement === document.body) focusOpenItem();
  refresh().catch(complain);
});

setInterval(() => {
  const isBehind = drawer.matches("[data-unanswered], :has(.status.running)");
  if (drawer.open && isBehind && events?.readyState !== EventSource.OPEN) redraw().catch(complain);
}, whileUnheard);
