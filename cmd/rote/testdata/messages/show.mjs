// Hands a messages report to Cucumber's own formatters, and prints what they show.
import { existsSync, readFileSync, writeFileSync, createWriteStream } from "node:fs";
import process from "node:process";
import { pipeline } from "node:stream/promises";
import { pathToFileURL } from "node:url";
import { CucumberHtmlStream } from "@cucumber/html-formatter";
import { JUnitXmlPrinter } from "@cucumber/junit-xml-formatter";
import { chromium } from "@playwright/test";

/** @type {import("@cucumber/messages").Envelope[]} */
const envelopes = readFileSync(process.argv[2], "utf8").trimEnd().split("\n").map((line) => JSON.parse(line));

const junit = new JUnitXmlPrinter({}, (xml) => writeFileSync("formatted.xml", xml));
envelopes.forEach((envelope) => junit.update(envelope));
await pipeline(envelopes, new CucumberHtmlStream(), createWriteStream("formatted.html"));

const installed = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"].map((name) => `/usr/bin/${name}`).find(existsSync);
const browser = await chromium.launch({ executablePath: process.env.ROTE_BROWSER_PATH || installed });
const page = await browser.newPage();
page.on("pageerror", (error) => {
  throw error;
});
await page.goto(pathToFileURL("formatted.html").href);
await page.getByRole("heading", { name: "Scenarios", exact: true }).waitFor();
for (const closed of (await page.locator("h3 > button[aria-expanded=false]").all()).reverse()) await closed.click();
writeFileSync("page.txt", await page.locator("#report").innerText());

// One line for each count, heading, step, log and picture.
const lines = await page.locator("#report").locator("label > [data-status], h1, section section h2, li[data-status], li li pre, li img").evaluateAll((shown) =>
  shown.map((el) => {
    if (el.matches("li")) return `  ${el.getAttribute("data-status")} ${el.querySelector("h3")?.textContent}`;
    if (el.matches("img")) return `    ${el.getAttribute("src")?.slice(0, "data:image/png".length)}`;
    return `${el.matches("pre") ? "    " : ""}${el.textContent?.trim()}`;
  }),
);
process.stdout.write(`${lines.join("\n")}\n`);
await browser.close();
