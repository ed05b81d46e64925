// Builds and runs Python programs. Each run starts from the same copy of the interpreter's memory.

import { serve } from "../serve";
import type { Built, Ending, Engine, Limits, Outcome, Program } from "../types";
import { Files } from "./files";
import { Machine, Stop } from "./machine";

const DRIVER = `__import__("floodrun_driver")`;
/** As in driver.py. */
const INVALID_SOURCE = 65;

/** What that module has only on Linux. */
const OF_SIGNAL =
  "(alarm|pause|[gs]etitimer|ItimerError|(ITIMER_|SIG|pthread_|pidfd_|sig(wait|timed|pend|inter))\\w*)";

/** Errors that the same program might not meet under a 64-bit Python with its packages. */
const BROWSER_LIMITS = [
  /^ModuleNotFoundError: .* is not available in a browser/,
  /^RecursionError: Stack overflow/,
  /^RuntimeError: can't start new thread/,
  new RegExp(`^AttributeError: module 'signal' has no attribute '${OF_SIGNAL}'`),
  new RegExp(`^ImportError: cannot import name '${OF_SIGNAL}' from 'signal'`),
  /^OSError: \[Errno (52|138)\]/,
  /^OverflowError: .*(C (unsigned )?long|ssize_t|index-sized)/,
];

/** A harness prints the trace itself, so the text is all that tells of an error. */
function endingOf({ ending, exitCode }: Stop, errorOutput: string): Ending {
  if (ending !== "exited") return ending;
  const lastFrame = errorOutput.lastIndexOf('  File "');
  const error = /^\S.*/m.exec(errorOutput.slice(Math.max(lastFrame, 0)))?.[0] ?? "";
  if (BROWSER_LIMITS.some((limit) => limit.test(error))) return "unsupported";
  if (exitCode === 0 || lastFrame < 0) return ending;
  return error.startsWith("MemoryError") ? "memory" : "crashed";
}

class PythonEngine implements Engine {
  private machine!: Machine;
  private files!: Files;
  private booted!: Uint8Array;
  private prepared?: { program: Program; image: Uint8Array };

  async start({ wasm, library, image }: Record<string, ArrayBuffer>): Promise<void> {
    this.machine = await Machine.start(wasm!);
    this.files = new Files(this.machine.fileSystem, new Uint8Array(library!));
    this.booted = new Uint8Array(image!);
  }

  build(program: Program): Built {
    this.machine.restore(this.booted);
    this.files.reset(program);
    const stop = this.machine.execute(`${DRIVER}.prepare(${JSON.stringify(program.name)})`);
    if (stop) {
      const unsupported = stop.exitCode !== INVALID_SOURCE;
      return { ok: false, unsupported, words: this.files.errorOutput };
    }
    this.prepared = { program, image: this.machine.save() };
    return { ok: true, artifact: program };
  }

  run(artifact: unknown, input: string, limits: Limits): Outcome {
    const program = artifact as Program;
    const image = this.imageOf(program);
    this.machine.restore(image);
    this.files.reset(program, input, limits.outputBytes);
    const began = performance.now();
    let stop: Stop | undefined;
    let failure = "";
    try {
      stop = this.machine.execute(`${DRIVER}.run()`, limits.milliseconds, limits.memoryBytes);
    } catch (error) {
      // Mostly the browser's call stack, which recursion through C fills.
      failure = `${String(error)}\n`;
    }
    stop ??= new Stop("unsupported");
    const milliseconds = performance.now() - began;
    const results = this.files.results(program);
    const errorOutput = results.errorOutput + failure;
    const ending = endingOf(stop, errorOutput);
    return { ...results, errorOutput, ending, exitCode: stop.exitCode, milliseconds };
  }

  private imageOf(program: Program): Uint8Array {
    const last = this.prepared?.program;
    if (last?.text !== program.text || last.name !== program.name) {
      const built = this.build(program);
      if (!built.ok) throw new Error(built.words);
    }
    return this.prepared!.image;
  }
}

serve(new PythonEngine());
