// Draws a story on the canvas, in one of three views.

import { Ending, Ground, Mark } from "../generated/floodrun";
import { has, type Layout, position } from "./layout";
import { css, INK, onScale, palette } from "./palette";
import { Pen, type Point } from "./pen";
import { usesExits } from "./rules";
import { lastOf, type Story } from "./story";

export type View = "flood" | "safety" | "minute";

export interface Look {
  readonly view: View;
  readonly minute: number;
  readonly cursor: number | undefined;
}

const LARGEST_CELL = 72;
/** More markers than this are slow to draw, and hide the map. */
const MOST_MARKERS = 400;

function colourOfFloor(story: Story, { view, minute }: Look): (cell: number) => number {
  const { dry, flooded, reached, doomed, safe, floods, deadlines } = palette();
  const frame = view === "minute" ? story.race.frame(minute) : undefined;
  const values = view === "safety" ? story.latest : story.floodTimes;
  if (!values) return (cell) => (has(story.layout, cell, Mark.Hazard) ? flooded : dry);
  if (frame) {
    return (cell) =>
      frame[cell] === Ground.Dry ? dry : frame[cell] === Ground.Reached ? reached : flooded;
  }
  const last = Math.max(lastOf(values), 1);
  const [scale, endless] = view === "safety" ? [deadlines, safe] : [floods, dry];
  return (cell) => {
    const value = values[cell] ?? Infinity;
    return value < 0 ? doomed : value === Infinity ? endless : onScale(scale, value / last);
  };
}

/** One pixel a cell, to be scaled up. */
function cellImage(layout: Layout, colourOf: (cell: number) => number): OffscreenCanvas {
  const image = new ImageData(layout.cols, layout.rows);
  const pixels = new DataView(image.data.buffer);
  const { wall } = palette();
  for (let cell = 0; cell < layout.marks.length; cell++) {
    pixels.setUint32(
      cell * 4,
      ((has(layout, cell, Mark.Wall) ? wall : colourOf(cell)) << 8) | 0xff,
    );
  }
  const canvas = new OffscreenCanvas(layout.cols, layout.rows);
  canvas.getContext("2d")?.putImageData(image, 0, 0);
  return canvas;
}

function drawNumbers(pen: Pen, story: Story, view: View, colourOf: (cell: number) => number): void {
  const values = view === "safety" ? story.latest : story.floodTimes;
  if (view === "minute" || !pen.fitNumbers(String(lastOf(values)).length)) return;
  values?.forEach((value, cell) => {
    if (value >= 0 && value < Infinity) pen.number(cell, value, colourOf(cell));
    const next = view === "safety" && pen.isRoomy ? story.race.nextStep(cell) : undefined;
    if (next !== undefined) pen.arrow(pen.centre(cell), pen.centre(next), INK);
  });
}

/** Only the cells where a way turns, since a long way has few of them. */
function turns(pen: Pen, way: Uint32Array): Point[] {
  const isTurn = (cell: number, at: number): boolean =>
    (way[at - 1] ?? NaN) + (way[at + 1] ?? NaN) !== 2 * cell;
  return Array.from(way.filter(isTurn), (cell) => pen.centre(cell));
}

/** A point `reach` cells from a border cell's centre, toward the outside. */
function outward(pen: Pen, layout: Layout, cell: number, reach: number): Point {
  const [row, col] = position(layout, cell);
  const [x, y] = pen.centre(cell);
  const length = reach * pen.cellSize;
  if (row === 0 || row === layout.rows - 1) return [x, y + (row === 0 ? -length : length)];
  return [x + (col === 0 ? -length : length), y];
}

function drawWay(pen: Pen, story: Story, moves: number): void {
  const { way, encounter, layout } = story;
  const colour = css(palette().route);
  const cutAt =
    story.ending === Ending.CutOff && encounter ? way.indexOf(encounter.cell) : Infinity;
  if (moves >= cutAt) pen.route(turns(pen, way.subarray(cutAt)), colour, true);
  const points = turns(pen, way.subarray(0, Math.max(Math.min(moves, cutAt) + 1, 0)));
  const last = way.at(-1);
  const stepsOff = story.rules.goal === "outside" && moves >= (story.minutes ?? NaN);
  if (!stepsOff || last === undefined) return pen.route(points, colour);
  const tip = outward(pen, layout, last, 0.25);
  pen.route([...points, tip], colour);
  pen.arrow(tip, outward(pen, layout, last, 1), colour, Math.max(pen.cellSize * 0.24, 6));
}

function drawMarks(pen: Pen, { layout, rules }: Story): void {
  const markers: [Mark, (cell: number) => void][] = [
    [Mark.Hazard, (cell): void => pen.source(cell)],
    [
      Mark.Exit,
      (cell): void => pen.exit(cell, usesExits(rules.goal) ? css(palette().exit) : "#8a919d"),
    ],
    [Mark.Start, (cell): void => pen.start(cell)],
  ];
  for (const [mark, draw] of markers) {
    const cells: number[] = [];
    layout.marks.forEach((marks, cell) => marks & mark && cells.push(cell));
    const stride = pen.cellSize < 12 ? Math.ceil(cells.length / MOST_MARKERS) : 1;
    cells.filter((_, index) => index % stride === 0).forEach(draw);
  }
}

function drawWalker(pen: Pen, story: Story, moves: number): void {
  const { encounter, way } = story;
  if (story.ending === Ending.CutOff && encounter && moves >= encounter.walker - story.departure) {
    return pen.cross(encounter.cell);
  }
  const walker = way[Math.max(moves, 0)];
  if (walker !== undefined) pen.disc(walker, css(palette().route));
  else if (encounter && moves === Infinity) pen.ring(encounter.cell);
}

export function draw(canvas: HTMLCanvasElement, story: Story, look: Look): void {
  const { layout } = story;
  const context = canvas.getContext("2d");
  if (!context) return;
  const room = {
    width: canvas.parentElement?.clientWidth ?? 300,
    height: Math.max(innerHeight * 0.58, 260),
  };
  const fit = Math.min(room.width / layout.cols, room.height / layout.rows, LARGEST_CELL);
  const cellSize = fit >= 8 ? Math.floor(fit) : fit;
  const [width, height] = [layout.cols * cellSize, layout.rows * cellSize];
  canvas.style.width = `${width}px`;
  canvas.style.height = `${height}px`;
  canvas.width = Math.max(Math.round(width * devicePixelRatio), 1);
  canvas.height = Math.max(Math.round(height * devicePixelRatio), 1);
  context.scale(canvas.width / width, canvas.height / height);

  const colourOf = colourOfFloor(story, look);
  context.imageSmoothingEnabled = cellSize * devicePixelRatio < 1;
  context.drawImage(cellImage(layout, colourOf), 0, 0, width, height);
  const pen = new Pen(context, layout, cellSize);
  if (cellSize >= 8) pen.gridLines();
  const moves = look.view === "minute" ? look.minute - story.departure : Infinity;
  if (look.view !== "safety") drawWay(pen, story, moves);
  drawNumbers(pen, story, look.view, colourOf);
  drawMarks(pen, story);
  if (look.view !== "safety") drawWalker(pen, story, moves);
  if (look.cursor !== undefined) pen.cursor(look.cursor);
}
