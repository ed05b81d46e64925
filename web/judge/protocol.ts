// The messages between the page and the judge's worker.

import type { Limits, Program } from "../runtimes/types";
import type { Job, Progress } from "./types";

export type Order = Job & ({ kind: "detect" | "judge" | "fix" } | { kind: "run"; input: string });

/** The page keeps the latest build for each purpose. */
export type Purpose = "verdict" | "edit" | "probes" | "screening";

export type Question =
  | { kind: "build"; program: Program; purpose: Purpose }
  | { kind: "run"; input: string; limits: Limits; purpose: Purpose };

export type ToWorker = { order: Order } | { reply: unknown };

/** Each question gets one reply. An order ends with one of the last three kinds. */
export type FromWorker =
  | Question
  | Extract<Progress, { kind: "step" }>
  | { kind: "done"; result: unknown }
  | { kind: "unloaded" | "broken"; detail: string };
