// What Node has, read from the one that builds the site. The engine tells by it whether a name that
// it lacks is the browser's limit or the program's typo.

import assert from "node:assert";
import buffer from "node:buffer";
import events from "node:events";
import fs from "node:fs";
import module from "node:module";
import net from "node:net";
import os from "node:os";
import path from "node:path";
import perf_hooks from "node:perf_hooks";
import readline from "node:readline";
import stream from "node:stream";
import timers from "node:timers";
import url from "node:url";
import util from "node:util";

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
    assert: [assert],
    buffer: [buffer],
    console: [console],
    events: [events],
    fs: [fs],
    "fs.promises": [fs.promises],
    "fs.ReadStream": [fs.ReadStream.prototype, file],
    module: [module],
    os: [os],
    path: [path],
    perf_hooks: [perf_hooks],
    process: [process, { mainModule: module }],
    "process.stdin": [pipe, fs.ReadStream.prototype, file],
    readline: [readline, readline.promises],
    "readline.Interface": [readline.createInterface(new stream.PassThrough())],
    "stream.Writable": [pipe, fs.WriteStream.prototype, file],
    Timeout: [timeout],
    timers: [timers],
    url: [url],
    util: [util],
  };
  const members = Object.entries(samples).map(([name, all]) => [name, all.flatMap(namesOf)]);
  return {
    modules: [...module.builtinModules, ...LATER_MODULES],
    packages: PACKAGES,
    members: Object.fromEntries(members),
  };
}
