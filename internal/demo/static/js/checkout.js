import { request } from "./api.js";
import { onSubmit } from "./form.js";
import { refreshTotals, showReceipt } from "./prices.js";
import { toastError } from "./toast.js";

onSubmit("#checkout", async (values) => {
  /** @type {import("./api.js").Order} */
  const order = await request("POST", "/orders", values);
  location.assign(`/orders/${order.number}`);
});

request("GET", "/cart").then((cart) => showReceipt(cart.lines), toastError);
refreshTotals();
