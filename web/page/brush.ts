// Painting with mouse, touch and keyboard.

import { Mark } from "../generated/floodrun";
import { chosen, find, radios } from "./dom";
import { line, painted, position } from "./layout";
import type { Store } from "./store";

const TOOLS: Record<string, Mark> = {
  wall: Mark.Wall,
  hazard: Mark.Hazard,
  start: Mark.Start,
  exit: Mark.Exit,
  floor: Mark.Floor,
};

const ARROWS: Record<string, [down: number, right: number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

interface Stroke {
  readonly mark: Mark;
  last: number;
  hasChanged: boolean;
}

export class Brush {
  private place: [row: number, col: number] = [0, 0];
  private byKeyboard = false;
  private stroke: Stroke | undefined;

  /** `moved` is told whether the cursor needs drawing again. */
  constructor(
    private readonly store: Store,
    private readonly moved: (redraw: boolean) => void,
    private readonly canvas = find("map", HTMLCanvasElement),
  ) {
    canvas.addEventListener("pointerdown", (event) => {
      if (event.button !== 0 || !event.isPrimary) return;
      canvas.setPointerCapture(event.pointerId);
      this.point(event);
      this.begin(true);
    });
    canvas.addEventListener("pointermove", (event) => {
      if (!event.isPrimary) return;
      this.point(event);
      this.extend();
    });
    for (const end of ["pointerup", "pointercancel", "keyup", "blur"]) {
      canvas.addEventListener(end, (event) => {
        const goesOn = event instanceof KeyboardEvent && (event.shiftKey || !this.byKeyboard);
        if (!goesOn) this.stroke = undefined;
      });
    }
    canvas.addEventListener("keydown", (event) => this.press(event));
    canvas.addEventListener("focus", () => this.useKeyboard(canvas.matches(":focus-visible")));
    canvas.addEventListener("blur", () => this.useKeyboard(false));
  }

  /** The cell under the pointer or the cursor. */
  get cell(): number {
    const { rows, cols } = this.store.scene.layout;
    const within = (at: number, length: number): number => Math.max(Math.min(at, length - 1), 0);
    return within(this.place[0], rows) * cols + within(this.place[1], cols);
  }

  get cursor(): number | undefined {
    return this.byKeyboard ? this.cell : undefined;
  }

  private useKeyboard(byKeyboard: boolean): void {
    const redraw = byKeyboard || this.byKeyboard;
    this.byKeyboard = byKeyboard;
    this.moved(redraw);
  }

  private point({ clientX, clientY }: PointerEvent): void {
    const { rows, cols } = this.store.scene.layout;
    const { left, top, width, height } = this.canvas.getBoundingClientRect();
    this.place = [
      Math.floor(((clientY - top) / height) * rows),
      Math.floor(((clientX - left) / width) * cols),
    ];
    if (this.byKeyboard) this.stroke = undefined;
    this.useKeyboard(false);
  }

  private press(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const arrow = ARROWS[event.key];
    const tool = /^\d$/.test(event.key) ? radios("tool")[Number(event.key) - 1] : undefined;
    if (arrow) {
      if (event.shiftKey && !this.stroke) this.begin(false);
      const [row, col] = position(this.store.scene.layout, this.cell);
      this.place = [row + arrow[0], col + arrow[1]];
      if (event.shiftKey) this.extend();
    } else if (event.key === " " || event.key === "Enter") {
      this.begin(true);
      this.stroke = undefined;
    } else if (tool) tool.checked = true;
    else return;
    event.preventDefault();
    this.useKeyboard(true);
  }

  /** A stroke that `toggles` erases if it begins on what it would paint. */
  private begin(toggles: boolean): void {
    const tool = TOOLS[chosen("tool") ?? ""] ?? Mark.Wall;
    const erases =
      toggles && tool !== Mark.Start && this.store.scene.layout.marks[this.cell] === tool;
    this.stroke = { mark: erases ? Mark.Floor : tool, last: this.cell, hasChanged: false };
    this.extend();
  }

  private extend(): void {
    const { stroke, store, cell } = this;
    if (!stroke) return;
    const before = store.scene.layout;
    const layout = painted(before, line(before, stroke.last, cell), stroke.mark);
    stroke.last = cell;
    if (layout === before) return;
    store.change({ layout }, stroke.hasChanged);
    stroke.hasChanged = true;
  }
}
