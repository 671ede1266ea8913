import { find, morph } from "./dom.js";
import { inTurn, load } from "./server.js";

/** Brings the page up to date with its address. */
export const refresh = inTurn(async () => {
  const fresh = await load(location.href);
  document.title = fresh.title;
  morph(find("#page", HTMLElement), find("#page", HTMLElement, fresh));
});

export function revealOpenItem() {
  document.querySelector(".item.open > .row")?.scrollIntoView({ block: "nearest" });
}

/** Lets the keyboard go on from the item that the address names. */
export function focusOpenItem() {
  const link = document.querySelector(".item.open > .row a");
  if (link instanceof HTMLElement) link.focus({ preventScroll: true });
}
