// Saves one element of an HTML file as a picture: node photograph.js FILE SELECTOR OUT.png

import { pathToFileURL } from "node:url";

import { chromium } from "playwright-core";

import { findBrowser } from "./site.js";

const [file, selector, path] = process.argv.slice(2);
const executablePath = findBrowser("CHROMIUM", ["chromium-headless-shell", "chromium"]);
const browser = await chromium.launch({ executablePath });
const page = await browser.newPage({
  viewport: { width: 900, height: 600 },
  deviceScaleFactor: 1.5,
});
await page.goto(pathToFileURL(file).href);
await page.locator(selector).screenshot({ path });
await browser.close();
