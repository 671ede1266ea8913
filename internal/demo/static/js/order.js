import { explain, request } from "./api.js";
import { find } from "./dom.js";
import { showReceipt, showTotals } from "./prices.js";

/** @param {import("./api.js").Order} order */
function showOrder({ number, customer, lines, totals }) {
  const address = [customer.street, customer.city, customer.country].join(", ");
  find("#thanks").textContent = `Thank you, ${customer.name}`;
  find("#destination").textContent = `Order ${number} is on its way to ${address}.`;
  showReceipt(lines);
  showTotals(totals);
  find("#order").hidden = false;
}

/** @param {unknown} error */
function showMissing(error) {
  find("#reason").textContent = explain(error);
  find("#no-order").hidden = false;
}

request("GET", location.pathname).then(showOrder, showMissing);
