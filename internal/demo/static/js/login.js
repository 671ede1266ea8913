import { request } from "./api.js";
import { onSubmit } from "./form.js";

onSubmit("#login", async (values) => {
  await request("POST", "/login", values);
  location.assign("/");
});
