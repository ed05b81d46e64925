// The choice of view, and the clock of the minute-by-minute one.

import { choose, chosen, find, onClick, radios, tell } from "./dom";
import type { View } from "./draw";
import { words } from "./language";
import type { Store } from "./store";
import { finalMinute } from "./story";

const SLOWEST_MINUTE_MS = 400;
const LONGEST_RUN_MS = 12_000;

export class Player {
  private readonly slider = find("minute", HTMLInputElement);
  private animation: number | undefined;

  constructor(
    private readonly store: Store,
    private readonly changed: () => void,
  ) {
    onClick("play", () => (this.animation === undefined ? this.play() : this.pause()));
    this.slider.addEventListener("input", () => {
      choose("view", "minute");
      this.pause();
    });
    for (const radio of radios("view")) radio.addEventListener("change", () => this.pause());
  }

  get view(): View {
    return chosen("view") as View;
  }

  get minute(): number {
    return this.slider.valueAsNumber;
  }

  refresh(): void {
    const last = finalMinute(this.store.story);
    const { labels, clock } = words();
    this.slider.max = String(last);
    tell("clock", clock(this.minute, last));
    tell("play", this.animation === undefined ? labels.play : labels.pause);
  }

  private play(): void {
    const last = (): number => Number(this.slider.max);
    const first = this.minute < last() ? this.minute : 0;
    const began = performance.now();
    const pace = Math.min(SLOWEST_MINUTE_MS, LONGEST_RUN_MS / last());
    const tick = (): void => {
      const minute = first + Math.floor((performance.now() - began) / pace);
      const isNew = minute !== this.minute || this.animation === undefined;
      this.slider.valueAsNumber = minute;
      if (minute >= last()) return this.pause();
      this.animation = requestAnimationFrame(tick);
      if (isNew) this.changed();
    };
    choose("view", "minute");
    tick();
  }

  private pause(): void {
    cancelAnimationFrame(this.animation ?? 0);
    this.animation = undefined;
    this.changed();
  }
}
