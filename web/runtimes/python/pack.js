// Pyodide's interpreter and library, and an image of its memory after booting.

import { createHash } from "node:crypto";
import * as fs from "node:fs";
import { join, parse } from "node:path";
import { pathToFileURL } from "node:url";

import { build } from "esbuild";

/** @param {string} name */
const own = (name) => join(import.meta.dirname, name);
/** @param {string} name */
const ofPyodide = (name) => fs.readFileSync(new URL(import.meta.resolve(`pyodide/${name}`)));

/** No two images are alike, so one is kept for as long as its sources stay the same. */
async function imageOf(wasm, library, cache) {
  const { outputFiles } = await build({
    entryPoints: [own("image.ts")],
    absWorkingDir: import.meta.dirname,
    bundle: true,
    format: "esm",
    external: ["node:*", "ws"],
    write: false,
  });
  const maker = outputFiles[0].text;
  const driver = fs.readFileSync(own("driver.py"), "utf8");
  const hash = createHash("sha256").update(maker).update(driver).update(wasm).update(library);
  const kept = join(cache, `python-${hash.digest("hex").slice(0, 20)}`);
  if (!fs.existsSync(kept)) {
    const draft = `${kept}.${process.pid}.mjs`;
    fs.writeFileSync(draft, maker);
    const { makeImage } = await import(pathToFileURL(draft).href);
    fs.writeFileSync(draft, await makeImage(wasm, library, driver));
    fs.renameSync(draft, kept);
  }
  return kept;
}

/** @param {{ cache: string }} options */
export default async function describe({ cache }) {
  const wasm = ofPyodide("pyodide.asm.wasm");
  const library = ofPyodide("python_stdlib.zip");
  return {
    entry: own("engine.ts"),
    files: { wasm, library, image: await imageOf(wasm, library, cache) },
    licences: Object.fromEntries(
      fs.readdirSync(own("licences")).map((name) => [parse(name).name, own(`licences/${name}`)]),
    ),
    esbuild: { external: ["node:*", "ws"] },
  };
}
