// The worker that holds the Rust judge, which posts its own messages. No user's code runs here.

import init, { begin, resume } from "../generated/judge";
import type { FromWorker, ToWorker } from "./protocol";

const tell: (message: FromWorker) => void = (message) => postMessage(message);
const loading = init({ module_or_path: new URL("judge.wasm", location.href) });

/** Half of a surrogate pair has no UTF-8. */
const wellFormed = (_: string, value: unknown): unknown =>
  typeof value === "string" ? value.replace(/\p{Surrogate}/gu, "\ufffd") : value;

onmessage = async ({ data }: MessageEvent<ToWorker>): Promise<void> => {
  try {
    await loading;
  } catch (error) {
    return tell({ kind: "unloaded", detail: String(error) });
  }
  try {
    if ("order" in data) begin(JSON.stringify(data.order, wellFormed));
    else resume(data.reply);
  } catch (error) {
    tell({ kind: "broken", detail: String(error) });
  }
};
