// Serves web/dist on loopback, and opens it in headless Chromium.

import assert from "node:assert/strict";
import { once } from "node:events";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { delimiter, extname, join } from "node:path";

import { chromium } from "playwright-core";

const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};

const dist = join(import.meta.dirname, "../dist");
export const files = new Map(
  readdirSync(dist).map((name) => [name, readFileSync(join(dist, name))]),
);

function findBrowser() {
  const names = ["chromium", "chromium-browser", "google-chrome"];
  const places = process.env.PATH.split(delimiter).flatMap((folder) =>
    names.map((name) => join(folder, name)),
  );
  return (
    process.env.CHROMIUM ??
    places.find(existsSync) ??
    assert.fail("set CHROMIUM to the browser's path")
  );
}

export async function launch() {
  const server = createServer((request, response) => {
    const name = request.url.slice(1) || "index.html";
    response.writeHead(files.has(name) ? 200 : 404, { "content-type": TYPES[extname(name)] ?? "" });
    response.end(files.get(name));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const home = `http://127.0.0.1:${server.address().port}/`;
  const browser = await chromium.launch({
    executablePath: findBrowser(),
    args: ["--disable-quic"],
  });
  return {
    /** `problems` collects script errors, dialogs and requests to anywhere else. */
    async open(hash = "", options = {}) {
      const page = await browser.newPage({ locale: "en-GB", ...options });
      const problems = [];
      page.on("pageerror", (error) => problems.push(error.message));
      page.on("console", (message) => message.type() === "error" && problems.push(message.text()));
      page.on("dialog", (dialog) => problems.push(dialog.message()));
      page.on(
        "request",
        (request) => request.url().startsWith(home) || problems.push(request.url()),
      );
      await page.goto(home + hash);
      await page.waitForSelector("[role=status][data-minutes]");
      return { page, problems };
    },
    async close() {
      await browser.close();
      server.close();
    },
  };
}

/** The middle of a cell on the screen. */
export async function pointOf(page, row, col) {
  await page.locator("#map").scrollIntoViewIfNeeded();
  const { x, y, width, height } = await page.locator("#map").boundingBox();
  const [rows, cols] = await Promise.all(["#rows", "#cols"].map((id) => page.inputValue(id)));
  return [x + ((col + 0.5) * width) / cols, y + ((row + 0.5) * height) / rows];
}
