// Loads the library, and connects the parts of the page.

import loadLibrary from "../generated/floodrun";
import { Address } from "./address";
import { Brush } from "./brush";
import { describeCell, showAnswer, showCaptions } from "./captions";
import { find } from "./dom";
import { draw } from "./draw";
import { startExchange } from "./exchange";
import { refreshForms, startForms, translateForms } from "./forms";
import { words } from "./language";
import { publishPalette } from "./palette";
import { Player } from "./player";
import { startPreferences } from "./preferences";

/** Returns a function that shows everything anew. */
function start(): () => void {
  const address = new Address();
  const { store } = address;
  const canvas = find("map", HTMLCanvasElement);
  const showCell = (): void => {
    const isPointedAt = canvas.matches(":hover, :focus");
    find("cell", HTMLElement).textContent = isPointedAt
      ? describeCell(store.story, brush.cell)
      : "";
  };
  const showStory = (): void => {
    player.refresh();
    draw(canvas, store.story, { view: player.view, minute: player.minute, cursor: brush.cursor });
    showCaptions(store.story, player.view);
    if (address.isBroken) showAnswer(words().badLink);
    showCell();
  };
  const showScene = (): void => {
    refreshForms(store);
    showStory();
  };
  const player = new Player(store, showStory);
  const brush = new Brush(store, (redraw) => (redraw ? showStory() : showCell()));
  startForms(store);
  startExchange(store);
  store.onChange(showScene);
  addEventListener("resize", showStory);
  return () => {
    publishPalette();
    translateForms();
    showScene();
  };
}

let showAll = (): void => {};
startPreferences(() => showAll());
void loadLibrary({ module_or_path: "floodrun.wasm" }).then(
  () => (showAll = start())(),
  () => (showAll = (): void => showAnswer(words().noSolver))(),
);
