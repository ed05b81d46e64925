// Runs the edit of a program that opens its input. fix/switched.rs writes it there.

(() => {
  const fs = require("fs");
  const opened = fs.readFileSync(0, "utf8");
  const [size, given] = opened.slice(1, 24).trim().split(" ").map(Number);
  // The size is in bytes, and the input is ASCII.
  const whole = unescape(encodeURIComponent(opened));
  const input = whole.slice(24 + size);
  const text = opened.slice(24, opened.length - input.length);

  let fuel = given;
  globalThis.Floodrun = {
    burn(cost) {
      if ((fuel -= cost) < 0) throw new Error("hung");
      return true;
    },
  };

  // The real input has been read, so the program gets the rest in each of the usual ways.
  const listeners = { data: [], line: [], end: [], close: [] };
  const ignore = () => stream;
  const on = (event, listener) => (listeners[event]?.push(listener), stream);
  const stream = { on, once: on, close: ignore, resume: ignore, setEncoding: ignore, fd: 0 };
  const modules = {
    fs: { ...fs, readFileSync: () => input },
    readline: { createInterface: ignore },
  };
  const ownRequire = (name) => modules[name.replace("node:", "")] ?? require(name);
  // A harness reports a crash by its code, and a failed run would be made again in a fresh process.
  const exit = (code) => {
    if (code) process.stdout.write("crashed");
    process.exit(0);
  };
  // A warm interpreter has no standard error and only `console.log`, and would decline the run.
  const ownProcess = Object.create(process, {
    stdin: { value: stream },
    stderr: { value: { write: ignore } },
    exit: { value: exit },
  });
  const printer = (_, name) => (["log", "info", "debug"].includes(name) ? console.log : ignore);
  try {
    new Function("require", "process", "console", "module", "__dirname", text)(
      ownRequire,
      ownProcess,
      new Proxy({}, { get: printer }),
      {},
      ".",
    );
    for (const listener of listeners.data) listener(input);
    for (const line of input.trimEnd().split("\n")) listeners.line.forEach((it) => it(line));
    for (const listener of [...listeners.end, ...listeners.close]) listener();
  } catch {
    process.stdout.write("crashed");
  }
  process.exit(0);
})();
