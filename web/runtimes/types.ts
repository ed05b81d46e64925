// What the page, the sandbox and each language's engine agree on.

export type RuntimeName = "javascript" | "python" | "cpp";

/** As the library prepared and harnessed it. */
export interface Program {
  language: "python" | "javascript" | "c" | "cpp";
  name: string;
  text: string;
  /** Names with no folders. Each of these files holds the input. */
  inputFiles: string[];
  /** If the program prints nothing, the first of these that it wrote is its output. */
  outputFiles: string[];
  /** Whether the lines of the input files, but not of standard input, end in CRLF. */
  needsCrlf?: boolean;
}

export interface Limits {
  milliseconds: number;
  memoryBytes: number;
  outputBytes: number;
}

/**
 * `exited` may come with any exit code, and `crashed` is an uncaught error or a trap. `unsupported`
 * is the browser's limit (its call stack, a missing module, threads, exceptions), which says nothing
 * of the program.
 */
export const ENDINGS = ["exited", "crashed", "time", "memory", "output", "unsupported"] as const;
export type Ending = (typeof ENDINGS)[number];

export interface Outcome {
  ending: Ending;
  exitCode: number;
  output: string;
  errorOutput: string;
  milliseconds: number;
  readInput: boolean;
  /** Those of the program's named files that stood for its input or output in this run. */
  usedFiles?: string[];
}

/** The artifact is cloned between origins, so it can hold bytes but no `WebAssembly.Module`. */
export type Built =
  { ok: true; artifact: unknown } | { ok: false; unsupported: boolean; words: string };

/**
 * Lives in the sandbox's worker, which is a classic one. Each language's entry file ends with
 * `serve(engine)`. If `build` or `run` throws, the result is `unsupported` and the worker is replaced.
 */
export interface Engine {
  /** Called in each new worker, so again after every hang. */
  start(files: Record<string, ArrayBuffer>): void | Promise<void>;
  build(program: Program): Built | Promise<Built>;
  /** With fresh state. Ending a run with `time` spares a restart. An earlier worker may have built the artifact. */
  run(artifact: unknown, input: string, limits: Limits): Outcome | Promise<Outcome>;
  /** Asked after each build and run. If so, the next one gets a new worker. */
  isSpent?(): boolean;
}

/** On the page, from `openRuntime`. Calls take their turns. */
export interface Runtime {
  build(program: Program): Promise<Built>;
  run(artifact: unknown, input: string, limits: Limits): Promise<Outcome>;
  /** Ends the worker at once, and rejects waiting calls with an `AbortError`. A later call starts anew. */
  close(): void;
}

/** In compressed bytes. What is cached counts for neither, so `total` may be 0. */
export interface DownloadProgress {
  loaded: number;
  total: number;
}

/** `left-out`: this build of the site lacks the runtime. The other kinds are worth another try. */
export class RuntimeFailure extends Error {
  override readonly name = "RuntimeFailure";

  constructor(
    readonly kind: "left-out" | "download" | "start",
    detail: string,
  ) {
    super(detail);
  }
}
