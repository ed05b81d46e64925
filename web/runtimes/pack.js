// Writes dist/runtimes. Usage: node runtimes/pack.js [NAME]... [--without NAME]...
//
// The default export of each runtimes/NAME/pack.js is a function, perhaps async, that gives a Pack.
// It is passed `{ cache }`, a folder that lasts from build to build.

import { createHash } from "node:crypto";
import * as fs from "node:fs";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs, promisify } from "node:util";
import { gzip } from "node:zlib";

import { build } from "esbuild";

import { writeLicences } from "../licences.js";

/**
 * @typedef {string | URL} Path absolute, or from the web folder
 * @typedef {object} Pack
 * @property {Path} entry bundled into one script. It may await at its top, and exports nothing
 * @property {Record<string, Path | Uint8Array>} [files] what `Engine.start` gets
 * @property {Record<string, Path | Uint8Array>} [licences] by title. Those of bundled packages are added
 * @property {import("esbuild").BuildOptions} [esbuild] options that replace the usual ones
 */

/** Even uncompressed, this is under the 25 MB that some static hosts allow. */
const PART_BYTES = 16 << 20;
/** Higher levels take much longer to save little. */
const GZIP_LEVEL = 4;
const LEAST_BYTES_TO_KEEP = 1 << 20;

const web = join(import.meta.dirname, "..");
const out = join(web, "dist/runtimes");
const cache = join(web, "node_modules/.cache/floodrun");

/** @param {Path} path */
const located = (path) => (path instanceof URL ? fileURLToPath(path) : resolve(web, path));
/** @param {Path | Uint8Array} file */
const bytesOf = (file) => (file instanceof Uint8Array ? file : fs.readFileSync(located(file)));

/** @param {Uint8Array} bytes */
async function writePart(bytes) {
  // Some hosts unpack a file that ends in .gz on its way.
  const name = `${createHash("sha256").update(bytes).digest("hex").slice(0, 20)}.bin`;
  const kept = join(cache, name);
  const isKept = fs.existsSync(kept);
  const packed = isKept
    ? fs.readFileSync(kept)
    : await promisify(gzip)(bytes, { level: GZIP_LEVEL });
  if (!isKept && bytes.length >= LEAST_BYTES_TO_KEEP) {
    const draft = `${kept}.${process.pid}`;
    fs.writeFileSync(draft, packed);
    fs.renameSync(draft, kept);
  }
  fs.writeFileSync(join(out, name), packed);
  return { name, bytes: packed.length, unpackedBytes: bytes.length };
}

/** @param {Uint8Array} bytes */
function writeParts(bytes) {
  const length = Math.ceil(bytes.length / PART_BYTES);
  const slice = (at) => bytes.subarray(at * PART_BYTES, (at + 1) * PART_BYTES);
  return Promise.all(Array.from({ length }, (_, at) => writePart(slice(at))));
}

/** @param {string} name */
async function pack(name) {
  const { default: describe } = await import(`./${name}/pack.js`);
  /** @type {Pack} */
  const { entry, files = {}, licences = {}, esbuild } = await describe({ cache });
  const { outputFiles, metafile } = await build({
    absWorkingDir: web,
    entryPoints: [located(entry)],
    bundle: true,
    minify: true,
    format: "esm",
    external: ["node:*"],
    logLevel: "warning",
    ...esbuild,
    define: { "import.meta.url": "location.href", ...esbuild?.define },
    metafile: true,
    write: false,
  });
  // Chromium starts no module worker in a frame that has no origin.
  const script = `(async () => {"use strict";\n${outputFiles[0].text}\n})().catch(reportError);`;

  const textOf = (file) => new TextDecoder().decode(bytesOf(file));
  const texts = Object.entries(licences).map(([title, file]) => [title, textOf(file)]);
  writeLicences(name, metafile, texts);
  const parts = {};
  for (const [file, content] of Object.entries(files)) {
    parts[file] = await writeParts(bytesOf(content));
  }
  return { script: await writeParts(Buffer.from(script)), files: parts };
}

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { without: { type: "string", multiple: true, default: [] } },
});
const all = fs
  .readdirSync(import.meta.dirname)
  .filter((name) => fs.existsSync(join(import.meta.dirname, name, "pack.js")));

fs.rmSync(out, { recursive: true, force: true });
for (const folder of [out, cache]) fs.mkdirSync(folder, { recursive: true });
const manifest = {};
for (const name of positionals.length > 0 ? positionals : all) {
  if (!values.without.includes(name)) manifest[name] = await pack(name);
}
fs.writeFileSync(join(out, "manifest.json"), JSON.stringify(manifest));
fs.copyFileSync(join(import.meta.dirname, "sandbox.html"), join(out, "sandbox.html"));
