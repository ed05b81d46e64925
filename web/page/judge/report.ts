// Lays out the parts of the library's report.

import type { Listing, Part, Result, Words } from "../../judge/types";
import { labels } from "../language";
import { type Content, copyButton, make, say, verbatim } from "./elements";
import { replayOf } from "./replay";

function listing({ title, lines, rest }: Listing): HTMLElement {
  const text = lines.length > 0 && verbatim(lines.join("\n"));
  return make("div", "listing", say(title, "h3"), text, say(rest, "p", "hint"));
}

export function command(sentence: Words, line: string): HTMLElement {
  const copy = copyButton("", labels().copy_command, line);
  return make("div", "finding", say(sentence), verbatim(line), make("div", "row", copy));
}

function finding(...content: Content[]): HTMLElement {
  return make("div", "finding", ...content);
}

type OnLine = (line: number | null) => void;

function element(part: Part, onLine: OnLine): HTMLElement | null {
  switch (part.kind) {
    case "headline":
      return make(
        "div",
        "headline",
        say(part.label, "h2"),
        say(part.reason),
        part.code && verbatim(part.code),
      );
    case "mistake": {
      const mistake = finding(say(part.claim, "p", "hint"), say(part.advice, "p", "gist"));
      mistake.dataset.mistake = part.name;
      return mistake;
    }
    case "code":
      return finding(say(part.claim), verbatim(part.lines.join("\n")));
    case "suspect": {
      const claim = say(part.claim, "p", part.title ? "gist" : "");
      const suspect = finding(say(part.title, "h3"), claim, verbatim(part.code));
      suspect.dataset.line = String(part.line);
      return suspect;
    }
    case "replay":
      return replayOf(part.replay, onLine);
    case "failsWhen":
      return finding(say(part.title, "h3"), ...part.sentences.map((sentence) => say(sentence)));
    case "flaky":
      return finding(say(part.warning, "p", "gist"), say(part.evidence), say(part.advice));
    case "hint":
      return finding(say(part.sentence));
    case "origin":
      return say(part.sentence, "p", "hint");
    case "largeInput":
      return make("details", "", say(part.summary, "summary"), listing(part.listing));
    case "listing":
      return listing(part.listing);
    case "command":
      return command(part.sentence, part.command);
    case "race":
      // The playground's map shows it.
      return null;
  }
}

const CAUSES: Part["kind"][] = ["headline", "suspect", "mistake", "code", "failsWhen"];

/** What can be done about the causes stands right under them, and the rest under the evidence. */
export function report(
  result: Result,
  onCauses: Content[],
  onEvidence: Content[],
  onLine: OnLine = (): void => undefined,
): HTMLElement {
  const { parts, notes } = result;
  const firstOther = parts.findIndex(({ kind }) => !CAUSES.includes(kind));
  const causes = firstOther < 0 ? parts.length : firstOther;
  return make(
    "div",
    `report ${result.verdict}`,
    ...parts.slice(0, causes).map((part) => element(part, onLine)),
    make("div", "row", ...onCauses),
    ...parts.slice(causes).map((part) => element(part, onLine)),
    make("div", "row", ...onEvidence),
    ...notes.map((note) => say(note, "p", "hint")),
  );
}
