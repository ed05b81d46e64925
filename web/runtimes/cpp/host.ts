// The functions that a program gets from the engine, beside WASI's.

import type { WASI } from "@bjorn3/browser_wasi_shim";

import { runtimeError, Stop } from "./stop";

/** What the libraries lack. include/floodrun/prelude.h declares the other imports. */
export const SUPPLIED = [
  "dup",
  "system",
  "__cxa_allocate_exception",
  "__cxa_free_exception",
  "__cxa_throw",
  "__cxa_rethrow",
  "__cxa_begin_catch",
  "__cxa_end_catch",
  "__ubsan_handle_local_out_of_bounds_abort",
];

export interface Exports {
  memory: WebAssembly.Memory;
  malloc(bytes: number): number;
  _start(): unknown;
}

const PAGE_BYTES = 1 << 16;
const LONGEST_STRIDE_BYTES = 32 << 20;
/** The shim takes addresses as signed numbers. */
const MOST_BYTES = 2 ** 31;
/** The heap never shrinks and keeps what a vector has outgrown, where Linux would take it back. */
const HEAP_SLACK = 1.5;
/** What a shell gives for a command that it lacks, such as `pause`. */
const NO_SUCH_COMMAND = 127 << 8;

export function hostFunctions(wasi: WASI, memoryLimit: number): WebAssembly.ModuleImports {
  const exports = (): Exports => wasi.inst.exports as Exports;
  const textAt = (address: number): string => {
    const bytes = new Uint8Array(exports().memory.buffer, address);
    return new TextDecoder().decode(bytes.subarray(0, bytes.indexOf(0)));
  };
  const unsupported = (what: string) => (): never => {
    throw new Stop("unsupported", what);
  };
  let heapStart: number | undefined;
  let heap = 0;
  let largest = 0;
  return {
    ...Object.fromEntries(SUPPLIED.map((name) => [name, unsupported(name)])),
    thread: unsupported("pthread_create"),
    dup: (fd: number) => (wasi.fds[fd] ? wasi.fds.push(wasi.fds[fd]) - 1 : -1),
    system: () => NO_SUCH_COMMAND,

    sbrk(increment: number): number {
      const [bytes, { memory }] = [increment >>> 0, exports()];
      heap += bytes;
      largest = Math.max(largest, bytes);
      // A judge counts only the pages that are used, so one huge block may be no fault.
      if (heap - largest > memoryLimit * HEAP_SLACK) throw new Stop("memory");
      const size = memory.buffer.byteLength;
      heapStart ??= size;
      const end = heapStart + heap;
      try {
        // Growing is slow, so it takes long strides.
        const wanted = Math.min(end + Math.min(heap, LONGEST_STRIDE_BYTES), MOST_BYTES);
        if (end > MOST_BYTES) throw new RangeError("out of memory");
        if (end > size) memory.grow(Math.ceil((wanted - size) / PAGE_BYTES));
        return end - bytes;
      } catch (error) {
        throw new Stop(heap - bytes > memoryLimit ? "memory" : "unsupported", String(error));
      }
    },

    // These are worded as on Linux, which is what the judge reads.
    __ubsan_handle_local_out_of_bounds_abort(): never {
      throw runtimeError("array index out of bounds");
    },
    misuse(words: number): never {
      throw runtimeError(textAt(words));
    },
    assertion(claim: number, file: number, line: number, caller: number): never {
      const place = `${textAt(file)}:${line}: ${textAt(caller)}`;
      throw new Stop("crashed", `${place}: Assertion \`${textAt(claim)}' failed.`);
    },
    __cxa_allocate_exception: (bytes: number) => exports().malloc(bytes),
    __cxa_throw(_: number, type: number): never {
      const mangled = textAt(new DataView(exports().memory.buffer).getUint32(type + 4, true));
      const name = mangled.replace(/^St\d+/, "std::").replace(/^\d+/, "");
      throw new Stop("crashed", `terminate called after throwing an instance of '${name}'`);
    },
  };
}
