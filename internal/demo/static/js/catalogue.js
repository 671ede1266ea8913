import { request } from "./api.js";
import { drawTea, find, fromTemplate } from "./dom.js";
import { showCartCount } from "./header.js";
import { euros } from "./prices.js";
import { toast, toastError } from "./toast.js";

/** @typedef {import("./api.js").Tea} Tea */

const search = /** @type {HTMLInputElement} */ (find("#search"));
const category = /** @type {HTMLSelectElement} */ (find("#category"));

function currentQuery() {
  return new URLSearchParams({ search: search.value, category: category.value }).toString();
}

async function showTeas() {
  const query = currentQuery();
  /** @type {Tea[]} */
  const teas = await request("GET", `/teas?${query}`);
  // Answers can overtake each other while someone types.
  if (query !== currentQuery()) return;
  find("#teas").replaceChildren(...teas.map(card));
  find("#no-match").hidden = teas.length > 0;
}

/** @param {Tea} tea */
function card(tea) {
  const item = fromTemplate("#tea-card", {
    ".name": tea.name,
    ".category": tea.category,
    ".notes": tea.notes,
    ".price": euros(tea.cents),
  });
  drawTea(item, tea);
  find(".name", item).id = tea.id;
  find("article", item).setAttribute("aria-labelledby", tea.id);
  find("button", item).setAttribute("aria-describedby", tea.id);
  find("button", item).addEventListener("click", () => addToCart(tea).catch(toastError));
  return item;
}

/** @param {Tea} tea */
async function addToCart(tea) {
  showCartCount(await request("POST", "/cart/items", { tea: tea.id }));
  toast(`Added ${tea.name}`);
}

find("#filters").addEventListener("submit", (event) => event.preventDefault());
find("#filters").addEventListener("input", () => showTeas().catch(toastError));
// Not at once: after Back, the browser restores the filters just before this event.
addEventListener("pageshow", () => showTeas().catch(toastError));
