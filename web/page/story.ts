// Asks the library about a scene, and copies the answers out of its memory.

import { Ending, type Moment, Race } from "../generated/floodrun";
import { toSettings } from "./rules";
import type { Scene } from "./store";

export type Meeting = Pick<Moment, "cell" | "walker" | "hazard">;

/** Minutes are `Infinity` for never or unlimited, and -1 for doomed. */
export interface Story extends Scene {
  readonly race: Race;
  readonly ending: Ending;
  readonly departure: number;
  readonly minutes: number | undefined;
  readonly margin: number;
  /** The route, or else the shortest way that the hazard cuts. */
  readonly way: Uint32Array;
  /** Where the hazard is closest behind, or cuts the way. */
  readonly encounter: Meeting | undefined;
  readonly lastStand: Meeting | undefined;
  readonly floodTimes: Float64Array | undefined;
  readonly latest: Float64Array | undefined;
}

function copied(moment: Moment | undefined): Meeting | undefined {
  const meeting = moment && { cell: moment.cell, walker: moment.walker, hazard: moment.hazard };
  moment?.free();
  return meeting;
}

export function solve({ layout, rules }: Scene): Story {
  const race = new Race(layout.marks, layout.cols, toSettings(rules));
  return {
    layout,
    rules,
    race,
    ending: race.ending,
    departure: Number(rules.depart),
    minutes: race.minutes(),
    margin: race.margin(),
    way: race.way(),
    encounter: copied(race.encounter()),
    lastStand: copied(race.lastStand()),
    floodTimes: race.floodTimes(),
    latest: race.latestDepartures(),
  };
}

/** The largest finite value, or 0. */
export function lastOf(minutes: Float64Array | undefined): number {
  let last = 0;
  for (const minute of minutes ?? []) if (minute > last && minute < Infinity) last = minute;
  return last;
}

/** The minute at which the walker is out or caught, or else nothing more happens. */
export function finalMinute(story: Story): number {
  if (story.minutes !== undefined) return story.departure + story.minutes;
  const cut = story.encounter?.walker ?? story.departure;
  const caught = story.lastStand?.hazard ?? Infinity;
  return Math.max(cut, caught < Infinity ? caught : lastOf(story.floodTimes));
}
