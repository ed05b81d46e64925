import type { Ending } from "../types";

/** Thrown through a program's calls, to end its run. The message goes to its standard error. */
export class Stop extends Error {
  constructor(
    readonly ending: Ending,
    message = "",
  ) {
    super(message);
  }
}

export function runtimeError(words: string): Stop {
  return new Stop("crashed", `program: runtime error: ${words}`);
}
