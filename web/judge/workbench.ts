// Builds and runs what the judge asks for. One runtime stays open between judgements.

import { openRuntime } from "../runtimes/open";
import type { Built, Program, Runtime, RuntimeName } from "../runtimes/types";
import type { Purpose, Question } from "./protocol";
import type { Progress } from "./types";

interface Build {
  /** The program, as JSON. */
  key: string;
  built: Built;
  runtime: RuntimeName;
}

let open: { name: RuntimeName; runtime: Runtime } | undefined;
const builds: Partial<Record<Purpose, Build>> = {};

function runtimeOf({ language }: Program): RuntimeName {
  return language === "c" ? "cpp" : language;
}

/** Once `signal` is aborted, nothing that it began changes what is kept here. */
export async function answer(
  question: Question,
  onProgress: (progress: Progress) => void,
  signal: AbortSignal,
): Promise<unknown> {
  const reach = async (name: RuntimeName): Promise<Runtime> => {
    if (open?.name !== name) {
      open?.runtime.close();
      open = undefined;
      const runtime = await openRuntime(
        name,
        (download) => onProgress({ kind: "download", ...download }),
        signal,
      );
      if (signal.aborted) runtime.close();
      signal.throwIfAborted();
      open = { name, runtime };
    }
    return open.runtime;
  };

  const kept = builds[question.purpose];
  if (question.kind === "run") {
    if (!kept?.built.ok) throw new Error("Nothing is built.");
    return (await reach(kept.runtime)).run(kept.built.artifact, question.input, question.limits);
  }
  const [key, runtime] = [JSON.stringify(question.program), runtimeOf(question.program)];
  if (kept?.key === key && kept.built.ok) return { ok: true };
  const built = await (await reach(runtime)).build(question.program);
  signal.throwIfAborted();
  builds[question.purpose] = { key, built, runtime };
  return built.ok ? { ok: true } : built;
}

/** Ends what is running. The runtime starts anew when it is next needed. */
export function halt(): void {
  open?.runtime.close();
}
