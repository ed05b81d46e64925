// Compiles and links a program, as near as Clang comes to what GCC does on a contest's judge.

import type { Built, Program } from "../types";
import type { Finished, Toolchain, Tree } from "./compiler";
import { countErrors, isBeyondCure, isOwnFault, withoutWarnings } from "./complaints";
import { type Dialect, dialectsFor, mentionedHeaders } from "./dialects";
import { SUPPLIED } from "./host";
import { mendFormats, widen, WIDENER } from "./widths";

export type Wasm = Uint8Array<ArrayBuffer>;

export interface Artifact {
  /** Lets a worker keep the compiled modules from one run to the next. */
  id: number;
  /** The program, linked with each size of stack. */
  wasm: Record<keyof typeof STACK_BYTES, Wasm>;
  program: Program;
}

/** The source's name while it is compiled, which no flag or header can be taken for. */
export const STAGED = "FloodrunMain";
/**
 * As on the command, the stack may fill the usual memory limit. But a fresh memory of that size
 * sets off the browser's garbage collector, so runs try a small one first.
 */
const STACK_BYTES = { small: 1 << 20, large: 256 << 20 };
const MOST_COMPLAINT_LINES = 60;

const EMULATED = ["mman", "process-clocks", "signal", "getpid"];
const COMPILE_FLAGS = [
  "-O1 -gdwarf-4 -gline-tables-only -DONLINE_JUDGE -DBOJ",
  "-isystem /include -include floodrun/prelude.h",
  // Clang makes errors of much that GCC only warns of.
  "-Wno-everything -Wformat -fdiagnostics-parseable-fixits -fno-color-diagnostics",
  // GCC is milder than Clang with these faults, so programs that have them are often accepted.
  "-fwrapv -fno-strict-aliasing -ftrivial-auto-var-init=zero -ftrivial-auto-var-init-max-size=16",
  // WebAssembly would let an index out of range pass. This check is of what is read or written, so
  // `&a[ROWS][0]` as an end, and a row that runs on into the next, work as they do under GCC.
  "-fsanitize=local-bounds -fno-sanitize-trap=local-bounds -fno-sanitize-recover=local-bounds",
  // Each check keeps its own line.
  "-fno-sanitize-merge -mllvm -enable-tail-merge=false",
  // An endless loop must hang, and not be optimised away.
  "-fno-finite-loops",
  ...EMULATED.map((name) => `-D_WASI_EMULATED_${name.toUpperCase().replace("-", "_")}`),
  // An object holds every zero of its global arrays, and the package copies a file at each write.
  `-c ${STAGED} -o -`,
];
const C_FLAGS = "clang -x c -fgnu89-inline";
/** `try` and `throw` compile, and only a run that does throw is ended. Containers check bounds. */
const CPP_FLAGS =
  "clang++ -x c++ -fignore-exceptions -D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST " +
  "-D_LIBCPP_ENABLE_CXX17_REMOVED_RANDOM_SHUFFLE " +
  "-D_LIBCPP_ENABLE_CXX17_REMOVED_UNARY_BINARY_FUNCTION -D_LIBCPP_ENABLE_CXX17_REMOVED_BINDERS";
const LINK_FLAGS = [
  "/usr/lib/wasm32-wasip1/crt1-command.o stdout.o -o program -L/usr/lib/wasm32-wasip1",
  ...EMULATED.map((name) => `-lwasi-emulated-${name}`),
  "-lc-printscan-long-double -lc /usr/lib/wasm32-unknown-wasip1/libclang_rt.builtins.a",
  // With the stack first, an overflow leaves the memory and traps, instead of spoiling the data.
  "--stack-first --fatal-warnings --allow-undefined-file=supplied",
  "--wrap=sbrk --wrap=__assert_fail --wrap=pthread_create --export=malloc",
];

export async function build(toolchain: Toolchain, program: Program): Promise<Built> {
  const { compiler, headers, libraries } = toolchain;
  const isCpp = program.language === "cpp";
  const compile = (text: string, dialect: Dialect): Promise<Finished> => {
    const gets = /\bgets *\(/.test(text) ? ["-include floodrun/gets.h"] : [];
    const own = { ...(headers.floodrun as Tree), "mentioned.h": mentionedHeaders(text, dialect) };
    const files = { [STAGED]: text, include: { ...headers, floodrun: own } };
    return compiler([isCpp ? CPP_FLAGS : C_FLAGS, dialect.flags, ...COMPILE_FLAGS, ...gets], files);
  };
  const link = (compiled: Tree, stackBytes: number): Promise<Finished> => {
    const ofCpp = isCpp ? ["-lc++ -lc++abi"] : [];
    const command = ["wasm-ld", ...LINK_FLAGS, ...ofCpp, `-z stack-size=${stackBytes}`];
    return compiler(command, { ...compiled, supplied: SUPPLIED.join("\n") });
  };
  const refusal = (words: string, unsupported: boolean): Built => {
    const own = words.replaceAll(WIDENER, "").replaceAll(STAGED, () => program.name);
    const shown = own.split("\n").filter((line) => !line.startsWith("fix-it:"));
    const start = shown.slice(0, MOST_COMPLAINT_LINES);
    return { ok: false, unsupported, words: start.join("\n").trimEnd() };
  };

  const text = widen(program.text.replace(/\r\n?/g, "\n"), isCpp);
  const complaints: string[] = [];
  for (const dialect of dialectsFor(isCpp, text)) {
    if (complaints.length > 0 && !complaints.some((words) => dialect.cures.test(words))) continue;
    let compiled = await compile(text, dialect);
    if (compiled.files) {
      const mended = mendFormats(text, compiled.words);
      if (mended === undefined) return refusal(compiled.words, true);
      if (mended !== text) compiled = await compile(mended, dialect);
    }
    const linked = compiled.files ? await link(compiled.files, STACK_BYTES.small) : compiled;
    if (!compiled.files || !linked.files) {
      complaints.push(compiled.files ? linked.words : withoutWarnings(compiled.words));
      if (isBeyondCure(complaints.at(-1) ?? "", libraries)) break;
      continue;
    }
    const small = linked.files.program as Wasm;
    // The linker lets a missing `main` pass, and one with a third parameter counts as missing.
    if (new TextDecoder("latin1").decode(small).includes("undefined_weak:main")) {
      return refusal("wasm-ld: error: undefined symbol: main", /\bmain\s*\(/.test(text));
    }
    const { files, words } = await link(compiled.files, STACK_BYTES.large);
    if (!files) return refusal(words, true);
    const wasm = { small, large: files.program as Wasm };
    return { ok: true, artifact: { id: Math.random(), wasm, program } satisfies Artifact };
  }
  // The dialect with the fewest errors is likely the author's.
  const [words = ""] = complaints.sort((a, b) => countErrors(a) - countErrors(b));
  return refusal(words, !isOwnFault(words, isCpp, libraries));
}
