import { request } from "./api.js";
import { find } from "./dom.js";
import { toastError } from "./toast.js";

/** @param {import("./api.js").Cart} cart */
export function showCartCount(cart) {
  find("#cart-count").textContent = String(cart.count);
}

document.querySelector("#sign-out")?.addEventListener("click", () => {
  request("POST", "/logout").then(() => location.assign("/"), toastError);
});
