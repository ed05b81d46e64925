// Plays and steps through the frames of a replay. It opens on the last, which shows the difference.

import type { Frame, Replay } from "../../judge/types";
import { labels, language } from "../language";
import { button, make, say } from "./elements";

const FRAME_MS = 700;
const CLASSES: Record<string, string> = { X: "wall", "*": "hazard", S: "walker", o: "trail" };

function map({ headings }: Replay, { maps, marked }: Frame, side: 0 | 1): HTMLElement {
  const rowOf = (symbols: string, row: number): HTMLElement => {
    const cells = Array.from(symbols, (symbol, col) => {
      const isMarked = marked.some((cell) => cell[0] === row && cell[1] === col);
      return make("td", CLASSES[symbol] ?? "", isMarked ? make("mark", "", symbol) : symbol);
    });
    return make("tr", "", make("th", "", String(row)), ...cells);
  };
  const columns = Array.from(maps[side][0] ?? "", (_, col) => make("th", "", String(col)));
  const head = make("tr", "", make("td", "corner"), ...columns);
  return make("table", "", say(headings[side], "caption"), head, ...maps[side].map(rowOf));
}

/** `onLine` is told which line is running, once the user has moved to a frame. */
export function replayOf(replay: Replay, onLine: (line: number | null) => void): HTMLElement {
  const last = replay.frames.length - 1;
  const caption = make("p", "gist");
  const maps = Object.assign(make("div", "maps"), { tabIndex: 0, translate: false });
  let [place, timer] = [last, 0];

  const draw = (): void => {
    const frame = replay.frames[place];
    if (!frame) return;
    caption.textContent = frame.caption[language()];
    maps.replaceChildren(map(replay, frame, 0), map(replay, frame, 1));
    play.textContent = timer ? labels().pause : labels().play;
    element.dataset.frame = String(place);
  };
  const moveTo = (next: number, goesOn: boolean): void => {
    window.clearTimeout(timer);
    place = Math.max(0, Math.min(next, last));
    const step = (): void => void (element.isConnected && moveTo(place + 1, true));
    timer = goesOn && place < last ? window.setTimeout(step, FRAME_MS) : 0;
    draw();
    onLine(replay.frames[place]?.line ?? null);
  };

  const play = button("replay-play", "", () => moveTo(place === last ? 0 : place, !timer));
  const back = button("replay-back", labels().step_back, () => moveTo(place - 1, false));
  const on = button("replay-on", labels().step_on, () => moveTo(place + 1, false));
  const controls = make("div", "row", play, back, on);
  const legend = say(replay.legend, "p", "hint");
  const element = make("div", "replay", say(replay.title, "h3"), caption, maps, legend, controls);
  draw();
  return element;
}
