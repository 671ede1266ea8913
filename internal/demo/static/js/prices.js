import { request } from "./api.js";
import { drawTea, find, fromTemplate } from "./dom.js";

const euroFormat = new Intl.NumberFormat("en-IE", { style: "currency", currency: "EUR" });

/** @param {number} cents */
export function euros(cents) {
  return euroFormat.format(cents / 100);
}

/** @param {import("./api.js").Totals} totals */
export function showTotals({ subtotal, discount, total }) {
  find("#subtotal").textContent = euros(subtotal);
  find("#discount").textContent = `−${euros(discount)}`;
  find("#discount-row").hidden = discount === 0;
  find("#total").textContent = euros(total);
}

export async function refreshTotals() {
  try {
    showTotals(await request("GET", "/cart/totals"));
  } catch (error) {
    // The old total stays on screen: this is the bug that the broken shop shows.
    console.error(`Could not update the total. ${error}`);
  }
}

/** @param {import("./api.js").Line[]} lines */
export function showReceipt(lines) {
  find("#receipt").replaceChildren(...lines.map(receiptLine));
}

/** @param {import("./api.js").Line} line */
function receiptLine({ tea, quantity }) {
  const item = fromTemplate("#receipt-line", {
    ".name": `${quantity} × ${tea.name}`,
    ".amount": euros(tea.cents * quantity),
  });
  drawTea(item, tea);
  return item;
}
