import { find } from "./dom.js";
import { post } from "./server.js";
import { Textbox } from "./textbox.js";
import { guard } from "./unsaved.js";

const dialog = find("#new-test", HTMLDialogElement);
const form = find("form", HTMLFormElement, dialog);

const box = new Textbox(form, (text) => {
  const fields = new FormData(form);
  return fields.get("mode") === "gherkin" && text.trim() ? post("/api/tests/check-new", { name: fields.get("name"), text }) : undefined;
});

guard(dialog, () => box.area.value.trim() !== "");
dialog.addEventListener("toggle", () => {
  if (!dialog.open) form.reset();
  box.fill(box.area.value);
});
