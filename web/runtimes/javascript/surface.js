// What Node has, read from the one that builds the site. The engine tells by it whether a name that
// it lacks is the browser's limit or the program's typo.

import fs from "node:fs";
import module from "node:module";
import net from "node:net";
import readline from "node:readline";
import stream from "node:stream";

const require = module.createRequire(import.meta.url);

/** Each of these modules is its own sample. */
const MODULES = "assert buffer events fs module os path perf_hooks timers url util".split(" ");
/** LeetCode offers these beside Node's own. */
const PACKAGES = ["lodash", "@datastructures-js"];
/** Newer versions of Node have these, and some can be named only with `node:`. */
const LATER_MODULES = ["sea", "sqlite", "test"];

/**
 * @param {object | null} object
 * @returns {string[]}
 */
function namesOf(object) {
  if (object === null) return [];
  return [...Object.getOwnPropertyNames(object), ...namesOf(Object.getPrototypeOf(object))];
}

/** @returns {import("./run").Surface} */
export function surface() {
  const timeout = setTimeout(() => undefined);
  clearTimeout(timeout);
  // A standard stream is a pipe or a file, and only an open file's stream has these fields.
  const [pipe, file] = [new net.Socket(), { fd: 0, path: "", flags: "", mode: 0, bytesRead: 0 }];
  const samples = {
    ...Object.fromEntries(MODULES.map((name) => [name, [require(name)]])),
    console: [console],
    "fs.promises": [fs.promises],
    "fs.ReadStream": [fs.ReadStream.prototype, file],
    process: [process, { mainModule: module }],
    "process.stdin": [pipe, fs.ReadStream.prototype, file],
    readline: [readline, readline.promises],
    "readline.Interface": [readline.createInterface(new stream.PassThrough())],
    "stream.Writable": [pipe, fs.WriteStream.prototype, file],
    Timeout: [timeout],
  };
  const members = Object.entries(samples).map(([name, all]) => [name, all.flatMap(namesOf)]);
  return {
    modules: [...module.builtinModules, ...LATER_MODULES],
    packages: PACKAGES,
    members: Object.fromEntries(members),
  };
}
