// The globals and modules of Node that contest programs use.

import { Buffer } from "buffer";
import { EventEmitter } from "events";
import { format, inspect } from "node-inspect-extracted";
import path from "path-browserify";

import type { Program } from "../types";
import type { Main } from "./compile";
import { Files } from "./files";
import { setGlobal } from "./globals";
import { connect } from "./hooks";
import type { Run, Task } from "./run";
import { type Callback, Interface, Readable, writable } from "./streams";

/** What every run is given the same copy of. */
export const SHARED_OBJECTS = [Buffer, EventEmitter, path, Readable, Interface];

const FOLDER = "/program";
const queueRealMicrotask = queueMicrotask.bind(globalThis);

function makeProcess(run: Run, files: Files, file: string): EventEmitter {
  const events = new EventEmitter();
  let isExiting = false;
  const exit = (code: unknown = process.exitCode): never => {
    run.check();
    process.exitCode = code;
    if (!isExiting) {
      isExiting = true;
      events.emit("exit", code ?? 0);
    }
    run.exitCode = Number(process.exitCode ?? 0);
    return run.stop("exited");
  };
  const nanoseconds = (): number => Math.round(run.elapsed * 1e6);
  const hrtime = ([seconds, rest]: [number, number] = [0, 0]): number[] => {
    const time = nanoseconds() - seconds * 1e9 - rest;
    return [Math.floor(time / 1e9), time % 1e9];
  };
  const stdin = run.partial("process.stdin", new Readable(run, files.takeInput));
  const status: { exitCode: unknown } = { exitCode: undefined };
  const process = Object.assign(events, status, {
    platform: "linux",
    argv: ["node", file],
    env: {},
    stdin,
    openStdin: () => stdin.resume(),
    stdout: writable(run, 1, (text) => run.print(text)),
    stderr: writable(run, 2, (text) => run.printError(text)),
    exit,
    cwd: () => FOLDER,
    uptime: () => run.elapsed / 1000,
    hrtime: Object.assign(hrtime, { bigint: () => BigInt(nanoseconds()) }),
    nextTick: (work: Callback, ...values: unknown[]) => void run.ticks.push(() => work(...values)),
  });
  run.onUncaught = (error): boolean => events.emit("uncaughtException", error);
  run.onIdle = (): void => void events.emit("beforeExit", 0);
  run.onDone = exit;
  return run.partial("process", process);
}

function makeConsole(run: Run): object {
  const log = (...values: unknown[]): void => run.print(`${format(...values)}\n`);
  const error = (...values: unknown[]): void => run.printError(`${format(...values)}\n`);
  const starts = new Map<string, number>();
  return run.partial("console", {
    log,
    info: log,
    debug: log,
    error,
    warn: error,
    trace: error,
    dir: (value: unknown, options?: object) => log("%s", inspect(value, options)),
    assert: (holds: unknown, ...values: unknown[]) =>
      holds ? undefined : error("Assertion failed", ...values),
    clear: () => undefined,
    time: (label = "default") => void starts.set(label, run.elapsed),
    timeEnd(label = "default"): void {
      const start = starts.get(label);
      if (start !== undefined) log("%s: %sms", label, (run.elapsed - start).toFixed(3));
    },
  });
}

function makeTimers(run: Run): Record<string, unknown> {
  const timer =
    (repeats: boolean) =>
    (work: Callback, delay?: number, ...values: unknown[]): object => {
      const wait = (): Task => run.later(fire, Math.max(1, Number(delay) || 0));
      const fire = (): void => {
        if (repeats) handle.task = wait();
        work(...values);
      };
      const handle = { task: wait() };
      return run.partial("Timeout", handle);
    };
  const clear = (handle?: { task: Task }): void => void (handle && run.cancel(handle.task));
  return {
    setTimeout: timer(false),
    setInterval: timer(true),
    setImmediate: (work: Callback, ...values: unknown[]) => ({
      task: run.later(() => work(...values)),
    }),
    clearTimeout: clear,
    clearInterval: clear,
    clearImmediate: clear,
  };
}

function makeAssert(run: Run): object {
  const ok = (holds: unknown, message = "The expression evaluated to a falsy value"): void => {
    if (!holds) throw Object.assign(new Error(message), { name: "AssertionError" });
  };
  const equal = (a: unknown, b: unknown, message?: string): void => ok(a == b, message);
  const strictEqual = (a: unknown, b: unknown, message?: string): void =>
    ok(Object.is(a, b), message);
  return run.partial("assert", Object.assign(ok, { ok, equal, strictEqual }));
}

/** Sets the globals, and makes the program the run's first task. */
export function enter(run: Run, program: Program, input: string, main: Main): Files {
  const file = `${FOLDER}/${program.name}`;
  const files = new Files(run, program, input);
  const [process, console] = [makeProcess(run, files, file), makeConsole(run)];
  const [fs, timers] = [files.module(), makeTimers(run)];
  const createInterface = (...options: ConstructorParameters<typeof Interface>): Interface =>
    run.partial("readline.Interface", new Interface(...options));
  const readline = run.partial("readline", { createInterface, promises: { createInterface } });
  const partial: Record<string, object> = {
    buffer: { Buffer },
    events: EventEmitter,
    module: { createRequire: () => require },
    os: { EOL: "\n", platform: () => "linux" },
    path,
    perf_hooks: { performance },
    timers,
    url: { URL, fileURLToPath: (url: unknown) => String(url).replace("file://", "") },
    util: { format, inspect, TextDecoder, TextEncoder },
  };
  const modules = new Map<string, object>([
    ...Object.entries(partial).map(([name, it]) => [name, run.partial(name, it)] as const),
    ...Object.entries({ fs, "fs/promises": fs.promises, readline, "readline/promises": readline }),
    ...Object.entries({ process, console, assert: makeAssert(run) }),
  ]);
  const require = (name: string): object => {
    const found = modules.get(name.replace(/^node:/, ""));
    if (found) return found;
    run.lackModule(name);
    throw Object.assign(new Error(`Cannot find module '${name}'`), { code: "MODULE_NOT_FOUND" });
  };
  const module = { exports: {}, filename: file };
  Object.assign(require, { main: module });

  const queueMicrotask = (work: Callback): void => queueRealMicrotask(() => run.guard(work));
  const globals = { ...timers, process, console, Buffer, global: globalThis, queueMicrotask };
  for (const [name, value] of Object.entries(globals)) setGlobal(name, value);
  connect(run, require, { url: `file://${file}`, filename: file, dirname: FOLDER, main: true });
  run.later(() => main.call(module.exports, module.exports, require, module, file, FOLDER));
  return files;
}
