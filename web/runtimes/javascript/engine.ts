// Runs a program for Node.js on the browser's own JavaScript engine.

import { serve } from "../serve";
import type { Limits, Outcome } from "../types";
import { type Artifact, compile, evaluate, type Main } from "./compile";
import { rememberGlobals, yieldBrowserNames } from "./globals";
import { install } from "./hooks";
import { enter, SHARED_OBJECTS } from "./node";
import { Run } from "./run";

/** Keeping the function keeps what the browser has optimised. */
let latest: { code: string; main: Main } | undefined;
let restoreGlobals: () => boolean;
let isSpent = false;

serve({
  start(): void {
    install();
    yieldBrowserNames();
    restoreGlobals = rememberGlobals(SHARED_OBJECTS);
  },
  build: compile,
  async run(artifact: unknown, input: string, limits: Limits): Promise<Outcome> {
    const { code, program } = artifact as Artifact;
    if (latest?.code !== code) latest = { code, main: evaluate(code) as Main };
    const { main } = latest;
    const run = new Run(program.name, limits);
    const files = enter(run, program, input, main);
    await run.finish();
    isSpent = !restoreGlobals();
    return files.addTo(run.outcome());
  },
  isSpent: () => isSpent,
});
