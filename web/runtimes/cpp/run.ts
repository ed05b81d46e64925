// Runs a linked program once, in a memory of its own.

import { WASI } from "@bjorn3/browser_wasi_shim";

import type { Ending, Limits, Outcome, Program } from "../types";
import { type Artifact, STAGED, type Wasm } from "./build";
import { Files } from "./files";
import { type Exports, hostFunctions } from "./host";
import { lineFinder } from "./lines";
import { runtimeError, Stop } from "./stop";

/** What the engine and libc++ say of an exception. Nothing can catch one here. */
const THROWN = /terminate called after throwing|thrown in -fno-exceptions mode/;
/** Firefox and Safari report a full call stack in their own ways. */
const FULL_STACK = /call stack|too much recursion/i;
/** The compiler's stand-in for a call whose arguments differ from the function's, as old C allows. */
const LOOSE_CALL = /bitcast_invalid/;
/** How an overflow of the small stack shows: as a trap, or as an address that WASI cannot use. */
const BAD_ADDRESS = /out.of.(bounds|range)|outside the bounds|offset|invalid typed array/i;

interface Attempt extends Outcome {
  hasBadAddress: boolean;
}

class Linked {
  /** The browser optimises a module as it runs, so later runs are quicker. */
  private module?: WebAssembly.Module;
  private findLines?: (stack: string) => number[];

  constructor(
    private readonly wasm: Wasm,
    private readonly program: Program,
  ) {}

  async run(input: string, limits: Limits): Promise<Attempt> {
    const { name, text } = this.program;
    const files = new Files(input, this.program, limits.outputBytes);
    const wasi = new WASI(["program"], ["ONLINE_JUDGE=1"], files.fds, { debug: false });
    const env = hostFunctions(wasi, limits.memoryBytes);
    let started = performance.now();
    let hasBadAddress = false;
    const outcome = (ending: Ending, exitCode: number, lastWords: string): Attempt => ({
      ending,
      exitCode,
      milliseconds: performance.now() - started,
      output: files.output,
      errorOutput: (files.errorOutput + lastWords).replaceAll(STAGED, () => name),
      readInput: files.hasReadInput,
      usedFiles: files.used,
      hasBadAddress,
    });
    try {
      this.module ??= await WebAssembly.compile(this.wasm);
      const imports = { wasi_snapshot_preview1: wasi.wasiImport, env };
      const { exports } = await WebAssembly.instantiate(this.module, imports);
      started = performance.now();
      return outcome("exited", wasi.start({ exports: exports as unknown as Exports }) & 0xff, "");
    } catch (error) {
      const { ending, message } = asStop(error);
      hasBadAddress = !(error instanceof Stop) && BAD_ADDRESS.test(message);
      if (ending !== "crashed") return outcome(ending, 1, message);
      if (/\bcatch\s*\(/.test(text) && THROWN.test(files.errorOutput + message)) {
        return outcome("unsupported", 1, "try, catch");
      }
      // A harness names the class's own lines itself.
      this.findLines ??= lineFinder(this.wasm, /^#line 1 "(.*)"$/m.exec(text)?.[1] ?? STAGED);
      const lines = this.findLines((error as Error).stack ?? "");
      const trace = lines.map((line, depth) => `    #${depth} ${name}:${line}\n`);
      return outcome(ending, 1, `\n${message}\n${trace.join("")}`);
    }
  }
}

/** `small` is dropped once the program has outgrown it. */
let latest: { id: number; small?: Linked; large: Linked } | undefined;

export async function run(artifact: Artifact, input: string, limits: Limits): Promise<Outcome> {
  const { id, wasm, program } = artifact;
  if (latest?.id !== id) {
    latest = { id, small: new Linked(wasm.small, program), large: new Linked(wasm.large, program) };
  }
  const first = await latest.small?.run(input, limits);
  if (first && !first.hasBadAddress) return first;
  const second = await latest.large.run(input, limits);
  if (!second.hasBadAddress) delete latest.small;
  return second;
}

/** Only a trap is the program's fault. Anything else, such as a full call stack, is the browser's. */
function asStop(error: unknown): Stop {
  if (error instanceof Stop) return error;
  const isTrap =
    error instanceof WebAssembly.RuntimeError &&
    !FULL_STACK.test(error.message) &&
    !LOOSE_CALL.test(error.stack ?? "");
  return isTrap ? runtimeError(error.message) : new Stop("unsupported", String(error));
}
