// The words around the map: the answer, the reason, the legend, and the cell under the pointer.

import { Ending, Mark } from "../generated/floodrun";
import { find, tell } from "./dom";
import type { View } from "./draw";
import type { Words } from "./english";
import { words } from "./language";
import { has, nameOf } from "./layout";
import type { Story } from "./story";

function headline({ ending, minutes = 0 }: Story): string {
  const say = words();
  return {
    [Ending.Escaped]: say.escaped(minutes),
    [Ending.CutOff]: say.cutOff,
    [Ending.WalledIn]: say.walledIn,
    [Ending.NoStart]: say.noStart,
    [Ending.NoExit]: say.noExit,
    [Ending.HazardOnDen]: say.hazardOnDen,
  }[ending];
}

function timeLeft({ layout, minutes, margin, departure, lastStand }: Story): string {
  const say = words();
  if (minutes !== undefined)
    return margin === Infinity ? say.unlimited : say.margin(margin, margin - departure);
  if (margin >= 0) return say.tooLate(margin);
  if (!lastStand) return "";
  if (lastStand.walker < 0) return say.caughtAtOnce;
  const cell = nameOf(layout, lastStand.cell);
  return lastStand.walker === Infinity ? say.staysDry(cell) : say.lasts(cell, lastStand.walker);
}

/** Whether the margin is more than the drawn route allows. */
function marginNeedsOtherRoute({ way, floodTimes, margin, rules }: Story): boolean {
  return way.some((cell, moves) => {
    const tieWins = rules.goal === "safehouse" && moves === way.length - 1;
    return (floodTimes?.[cell] ?? Infinity) - (tieWins ? 0 : 1) < margin + moves;
  });
}

function reason(story: Story): string {
  const { ending, encounter, layout } = story;
  const say = words();
  if (ending === Ending.WalledIn) return say.noWayAtAll;
  if (!encounter) return ending === Ending.Escaped ? say.routeStaysDry : "";
  const { cell, walker, hazard } = encounter;
  if (ending === Ending.Escaped) {
    const remark = marginNeedsOtherRoute(story) ? ` ${say.otherRoute}` : "";
    return say.closest(nameOf(layout, cell), walker, hazard) + remark;
  }
  return (
    say.cut(nameOf(layout, cell), walker, hazard) + (walker === hazard ? ` ${say.tieLoses}` : "")
  );
}

function census({ latest, layout }: Story): string {
  let [safe, timed, doomed] = [0, 0, 0];
  latest?.forEach((minute, cell) => {
    if (minute === Infinity) safe++;
    else if (minute >= 0) timed++;
    else if (!has(layout, cell, Mark.Wall)) doomed++;
  });
  return latest ? words().census(safe, timed, doomed) : "";
}

function showLegend({ ending, encounter }: Story, view: View): void {
  type Key = keyof Words["legend"];
  const cut: Key[] = ending === Ending.CutOff ? ["way", "cut"] : [];
  const way: Key[] = ending === Ending.Escaped ? ["route"] : cut;
  const closest: Key[] = ending === Ending.Escaped && encounter ? ["closest"] : [];
  const keys: Record<View, Key[]> = {
    flood: ["floods", "dry", "wall", ...way, ...closest],
    safety: ["deadlines", "safe", "doomed", "wall"],
    minute: ["flooded", "reached", "wall", ...way],
  };
  const items = keys[view].map((key) => {
    const [item, swatch] = [document.createElement("li"), document.createElement("i")];
    swatch.className = key === "way" ? "route" : key;
    item.append(swatch, words().legend[key]);
    return item;
  });
  find("legend", HTMLElement).replaceChildren(...items);
}

export function showAnswer(title: string, subtitle = "", minutes?: number): void {
  tell("headline", title);
  tell("margin", subtitle);
  find("answer", HTMLElement).dataset.minutes = String(minutes ?? "none");
}

export function showCaptions(story: Story, view: View): void {
  showAnswer(headline(story), timeLeft(story), story.minutes);
  tell("details", view === "safety" ? census(story) : reason(story));
  showLegend(story, view);
}

export function describeCell({ layout, floodTimes, latest }: Story, cell: number): string {
  const { labels, legend, floodsAt, leaveBy } = words();
  const marks = [
    [Mark.Wall, labels.wall],
    [Mark.Start, labels.start],
    [Mark.Exit, labels.exit],
    [Mark.Hazard, labels.hazard],
  ] as const;
  const facts: string[] = marks.filter(([mark]) => has(layout, cell, mark)).map(([, name]) => name);
  const [flooded, leave] = has(layout, cell, Mark.Wall) ? [] : [floodTimes?.[cell], latest?.[cell]];
  if (flooded !== undefined) facts.push(flooded < Infinity ? floodsAt(flooded) : legend.dry);
  if (leave !== undefined)
    facts.push(leave < 0 ? legend.doomed : leave < Infinity ? leaveBy(leave) : legend.safe);
  return [nameOf(layout, cell), ...facts].join(" · ");
}
