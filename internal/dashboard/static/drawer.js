import { complain, find, morph } from "./dom.js";
import { refresh } from "./page.js";
import { inTurn, load } from "./server.js";

const drawer = find("#drawer", HTMLDialogElement);

/** The least time between two drawings, in milliseconds. */
const pause = 120;

/** @type {EventSource | undefined} */
let events;
let shown = "";

const jobInAddress = () => new URLSearchParams(location.search).get("job") ?? "";

/** Draws the job as it stands. Its events only say when, so the drawer suits any kind of job. */
export const redraw = inTurn(async () => {
  const job = shown;
  if (!job) return;
  const started = performance.now();
  const fresh = await load(`/jobs/${encodeURIComponent(job)}`);
  if (job !== shown) return;
  morph(drawer, fresh.body);
  if (!drawer.open) drawer.showModal();
  // A large plan takes long to draw, and its run needs the cores more.
  await new Promise((resolve) => setTimeout(resolve, Math.max(pause, 2 * (performance.now() - started))));
});

/** Opens or closes the drawer, as the address says. */
export function followAddress() {
  if (jobInAddress() === shown) return;
  events?.close();
  shown = jobInAddress();
  drawer.close();
  drawer.replaceChildren();
  if (!shown) return;
  const own = (events = new EventSource(`/api/jobs/${encodeURIComponent(shown)}/events`));
  own.onmessage = (message) => hear(own, JSON.parse(message.data).type).catch(complain);
  own.onerror = () => redraw().catch(complain);
}

/**
 * @param {EventSource} source
 * @param {string} type
 */
async function hear(source, type) {
  if (type !== "completed") return redraw();
  source.close();
  await Promise.all([redraw(), refresh()]);
  drawer.querySelector(".evidence")?.scrollIntoView({ block: "nearest" });
}

drawer.addEventListener("click", (event) => event.target === drawer && drawer.close());
drawer.addEventListener("close", () => {
  if (drawer.open || !drawer.hasChildNodes()) return; // the address has closed it
  const address = new URL(location.href);
  address.searchParams.delete("job");
  history.replaceState(null, "", address);
  followAddress();
  refresh().catch(complain);
});
