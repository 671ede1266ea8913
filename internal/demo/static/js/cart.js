import { request } from "./api.js";
import { drawTea, find, fromTemplate } from "./dom.js";
import { onSubmit } from "./form.js";
import { showCartCount } from "./header.js";
import { euros, refreshTotals } from "./prices.js";
import { toast, toastError } from "./toast.js";

/** @typedef {import("./api.js").Tea} Tea */

/**
 * Rows are updated in place, so that the control in use keeps the focus.
 * @type {Map<string, HTMLElement>}
 */
const rows = new Map();
let lastChange = Promise.resolve();

/**
 * Runs changes one at a time, so that quick clicks land in order.
 * @param {() => Promise<unknown>} send
 */
function change(send) {
  lastChange = lastChange.then(send).catch(toastError).then(showCart).catch(toastError);
}

async function showCart() {
  /** @type {import("./api.js").Cart} */
  const cart = await request("GET", "/cart");
  for (const [id, row] of rows) {
    if (cart.lines.some((line) => line.tea.id === id)) continue;
    row.remove();
    rows.delete(id);
  }
  cart.lines.forEach(showLine);
  showCartCount(cart);
  find("#empty-cart").hidden = cart.count > 0;
  find("#full-cart").hidden = cart.count === 0;
  await refreshTotals();
}

/** @param {import("./api.js").Line} line */
function showLine({ tea, quantity }) {
  const row = rows.get(tea.id) ?? addRow(tea);
  quantityInput(row).valueAsNumber = quantity;
  find(".less", row).toggleAttribute("disabled", quantity === 1);
  find(".amount", row).textContent = euros(tea.cents * quantity);
}

/** @param {HTMLElement} row */
function quantityInput(row) {
  return /** @type {HTMLInputElement} */ (find("input", row));
}

/** @param {Tea} tea */
function addRow(tea) {
  const row = fromTemplate("#cart-line", { ".name": tea.name });
  const input = quantityInput(row);
  drawTea(row, tea);
  find(".less", row).addEventListener("click", () => change(() => setQuantity(tea, input.valueAsNumber - 1)));
  find(".more", row).addEventListener("click", () => change(() => setQuantity(tea, input.valueAsNumber + 1)));
  find(".remove", row).addEventListener("click", () => change(() => remove(tea)));
  input.addEventListener("change", () => {
    const typed = Math.trunc(input.valueAsNumber);
    change(() => setQuantity(tea, typed));
  });
  rows.set(tea.id, row);
  find("#lines").append(row);
  return row;
}

/**
 * @param {Tea} tea
 * @param {number} quantity
 */
function setQuantity(tea, quantity) {
  return request("PUT", `/cart/items/${tea.id}`, { quantity });
}

/** @param {Tea} tea */
async function remove(tea) {
  await request("DELETE", `/cart/items/${tea.id}`);
  toast(`Removed ${tea.name}`);
}

onSubmit("#discount-form", async (values) => {
  await request("PUT", "/cart/discount", values);
  toast("Discount applied");
  await refreshTotals();
});

lastChange = showCart().catch(toastError);
