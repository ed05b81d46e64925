// C and C++: Clang makes a WebAssembly module, which runs on WASI.

import { serve } from "../serve";
import { type Artifact, build } from "./build";
import { loadToolchain, type Toolchain } from "./compiler";
import { run } from "./run";

let posted: Record<string, ArrayBuffer> = {};
/** Loaded by the first build, so that a restart after a hang does without it. */
let toolchain: Promise<Toolchain> | undefined;

serve({
  start(files) {
    posted = files;
  },
  build: async (program) => build(await (toolchain ??= loadToolchain(posted)), program),
  run: (artifact, input, limits) => run(artifact as Artifact, input, limits),
});
