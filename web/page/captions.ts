// The words under the map: the legend and the reason.

import type { Race, View } from "../generated/floodrun";
import { find, tell } from "./dom";
import { fromLabels, language } from "./language";

const SCALES = ["floods", "deadlines"];

/** A scale's colours run from minute 0 to `last`. */
function legendItem(key: string, text: string, last: number | undefined): HTMLElement[] {
  const [item, swatch] = [document.createElement("li"), document.createElement("i")];
  swatch.className = key;
  swatch.style.background = `var(--${key}, none)`;
  if (!SCALES.includes(key)) item.append(swatch, text);
  else if (last === undefined) return [];
  else item.append(`${text}: 0`, swatch, String(last));
  return [item];
}

export function showCaptions(race: Race, view: View): void {
  tell("details", race.details(view, language()));
  const last = race.endOfScale(view);
  const items = fromLabels(race.legend(view, language()), (key, text) =>
    legendItem(key, text, last),
  );
  find("legend", HTMLElement).replaceChildren(...items.flat());
}
