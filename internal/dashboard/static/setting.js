import { find } from "./dom.js";

/** Says where runs go. */
export const setting = find("#setting", HTMLFormElement);

const fields = [...setting.querySelectorAll("[name]")].filter((field) => field instanceof HTMLInputElement || field instanceof HTMLSelectElement);

/**
 * A value lasts as long as its tab, and for one project: another may be served at this address later.
 * @param {{name: string}} field
 */
const keyOf = ({ name }) => `${setting.dataset.project}/${name}`;

function offerAppId() {
  find("[name=appId]", HTMLInputElement, setting).disabled = new FormData(setting).get("target") !== "maestro";
}

for (const field of fields) field.value = sessionStorage.getItem(keyOf(field)) ?? field.value;
offerAppId();

setting.addEventListener("input", () => {
  offerAppId();
  for (const field of fields) sessionStorage.setItem(keyOf(field), field.value);
});
setting.addEventListener("submit", (event) => event.preventDefault());
