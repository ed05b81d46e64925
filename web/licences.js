// Writes the licences of what a bundle holds to dist/licences/NAME.txt.

import * as fs from "node:fs";
import { join } from "node:path";

const LICENCE_FILE = /^(licen[cs]e|copying|notice)/i;

/**
 * @param {string} path a package's folder
 * @param {{ name: string, version: string, license: string, authors?: string[] }} manifest
 */
export function licenceIn(path, { name, version, license, authors = [] }) {
  const files = fs.readdirSync(path).filter((file) => LICENCE_FILE.test(file));
  const texts = files.map((file) => fs.readFileSync(join(path, file), "utf8"));
  // Some crates are published without their licence's text.
  const notice = `Copyright ${authors.join(", ")}\nLicensed under ${license}, as other sections here set it out.`;
  return [`${name} ${version} (${license})`, texts.join("\n") || notice];
}

/** @param {string} folder an npm package's, from the web folder */
function licenceOf(folder) {
  const path = join(import.meta.dirname, folder);
  return licenceIn(path, JSON.parse(fs.readFileSync(join(path, "package.json"), "utf8")));
}

/**
 * @param {string} name
 * @param {import("esbuild").Metafile} metafile of a build whose working folder is the web folder
 * @param {[title: string, text: string][]} others
 */
export function writeLicences(name, metafile, others = []) {
  const folders = Object.keys(metafile.inputs).flatMap(
    (path) => path.match(/^[^:]*node_modules\/(@[^/]+\/)?[^/]+/)?.[0] ?? [],
  );
  writeSections(name, [...others, ...[...new Set(folders)].sort().map(licenceOf)]);
}

/**
 * @param {string} name
 * @param {[title: string, text: string][]} licences
 */
export function writeSections(name, licences) {
  const sections = licences.map(([title, text]) => `==== ${title} ====\n\n${text.trim()}\n`);
  const out = join(import.meta.dirname, "dist/licences");
  fs.mkdirSync(out, { recursive: true });
  fs.writeFileSync(join(out, `${name}.txt`), sections.join("\n"));
}
