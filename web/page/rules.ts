// The rules as text, under the names of the command line's flags. Links and the form share them.

import { Settings } from "../generated/floodrun";
import { words } from "./language";

export const GOALS = ["den", "door", "safehouse", "border", "outside"] as const;

export const DEFAULT_RULES = {
  goal: "den",
  "hazard-speed": "1",
  "walker-neighbours": "4",
  "hazard-neighbours": "4",
  depart: "0",
};

export type RuleName = keyof typeof DEFAULT_RULES;
export type Rules = Readonly<Record<RuleName, string>>;

export const RULE_NAMES = Object.keys(DEFAULT_RULES) as RuleName[];

// Nine digits keep every minute exact in a float.
const PATTERNS: Record<RuleName, RegExp> = {
  goal: new RegExp(`^(${GOALS.join("|")})$`),
  "hazard-speed": /^[1-9]\d{0,8}(\/[1-9]\d{0,8})?$/,
  "walker-neighbours": /^[48]$/,
  "hazard-neighbours": /^[48]$/,
  depart: /^\d{1,9}$/,
};

/** Throws a message for the user if the value is not one that the rule takes. */
export function withRule(rules: Rules, name: RuleName, value: string): Rules {
  const tidy = value.trim().replace(/ *\/ */, "/");
  if (!PATTERNS[name].test(tidy)) throw new Error(words().badRule[name]);
  return { ...rules, [name]: tidy };
}

export function usesExits(goal: string): boolean {
  return goal !== "border" && goal !== "outside";
}

export function toSettings(rules: Rules): Settings {
  const [cells = 1, minutes = 1] = rules["hazard-speed"].split("/").map(Number);
  const walkerDiagonals = rules["walker-neighbours"] === "8";
  const hazardDiagonals = rules["hazard-neighbours"] === "8";
  return new Settings(
    rules.goal,
    cells,
    minutes,
    walkerDiagonals,
    hazardDiagonals,
    Number(rules.depart),
  );
}
