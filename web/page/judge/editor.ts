// The code editor, with marks on the lines to look at and on the one that a replay is running.

import {
  defaultKeymap,
  history,
  historyKeymap,
  indentWithTab,
  isolateHistory,
} from "@codemirror/commands";
import { bracketMatching, indentOnInput, indentUnit } from "@codemirror/language";
import {
  Compartment,
  type Extension,
  type Line,
  Prec,
  StateEffect,
  StateField,
} from "@codemirror/state";
import {
  Decoration,
  type DecorationSet,
  EditorView,
  highlightSpecialChars,
  keymap,
  lineNumbers,
  placeholder,
  type ViewUpdate,
} from "@codemirror/view";

import type { LineEdit, SourceLanguage } from "../../judge/types";
import { labels } from "../language";
import { look } from "./editor-look";
import { LANGUAGES } from "./languages";

/** Lines with a class. It moves with its line, and goes when that line is edited. */
class Marks {
  private readonly set = StateEffect.define<DecorationSet>();
  readonly field = StateField.define<DecorationSet>({
    create: () => Decoration.none,
    update: (marks, { changes, effects, startState }) => {
      for (const effect of effects) if (effect.is(this.set)) return effect.value;
      const filter = (at: number): boolean =>
        !changes.touchesRange(at, startState.doc.lineAt(at).to);
      return marks.update({ filter }).map(changes);
    },
    provide: (field) => EditorView.decorations.from(field),
  });

  constructor(private readonly className: string) {}

  on(lines: Line[]): StateEffect<DecorationSet> {
    const mark = Decoration.line({ class: this.className });
    const ranges = lines.map(({ from }) => mark.range(from));
    return this.set.of(Decoration.set(ranges, true));
  }
}

const suspects = new Marks("marked");
const running = new Marks("running");

function wording(): Extension {
  const { code_placeholder, your_code } = labels();
  const attributes = { "aria-label": your_code, tabindex: "0" };
  return [placeholder(code_placeholder), EditorView.contentAttributes.of(attributes)];
}

function replacesAll({ changes, startState }: ViewUpdate): boolean {
  let isWhole = false;
  changes.iterChangedRanges((from, to) => (isWhole ||= to - from === startState.doc.length));
  return isWhole;
}

export interface EditorEvents {
  /** `isNew` if nothing of the text before is left. */
  changed(isNew: boolean): void;
  run(): void;
}

export class Editor {
  private readonly view: EditorView;
  private readonly syntax = new Compartment();
  private readonly words = new Compartment();
  private language: SourceLanguage | null = null;

  constructor(host: HTMLElement, text: string, events: EditorEvents) {
    // Only in a shadow root does CodeMirror do without a style element, which the page's CSP refuses.
    const root = host.attachShadow({ mode: "open" });
    const run = (): boolean => (events.run(), true);
    const extensions = [
      lineNumbers(),
      highlightSpecialChars(),
      history(),
      indentOnInput(),
      indentUnit.of("    "),
      bracketMatching(),
      Prec.high(keymap.of([{ key: "Mod-Enter", run }])),
      keymap.of([...defaultKeymap, ...historyKeymap, indentWithTab]),
      look,
      suspects.field,
      running.field,
      this.syntax.of([]),
      this.words.of(wording()),
      EditorView.updateListener.of((update) => {
        if (update.docChanged) events.changed(replacesAll(update));
      }),
    ];
    this.view = new EditorView({ root, parent: root, doc: text, extensions });
  }

  get text(): string {
    return this.view.state.doc.toString();
  }

  get hasFocus(): boolean {
    return this.view.hasFocus;
  }

  replace(text: string): void {
    this.view.dispatch({
      changes: { from: 0, to: this.view.state.doc.length, insert: text },
      selection: { anchor: 0 },
      annotations: isolateHistory.of("full"),
    });
    this.view.scrollDOM.scrollTo(0, 0);
  }

  apply(edits: LineEdit[]): void {
    const changes = edits.flatMap(({ line, after }) =>
      this.lines([line]).map(({ from, to }) => ({ from, to, insert: after })),
    );
    this.view.dispatch({ changes, annotations: isolateHistory.of("full") });
  }

  mark(numbers: number[]): void {
    const lines = this.lines(numbers);
    this.view.dispatch({ effects: [suspects.on(lines), running.on([])] });
    this.scrollTo(lines[0]);
  }

  markRunning(number: number | null): void {
    const lines = this.lines([number ?? 0]);
    this.view.dispatch({ effects: running.on(lines) });
    this.scrollTo(lines[0]);
  }

  /** Leaves the page where it is. */
  private scrollTo(line: Line | undefined): void {
    if (!line) return;
    this.view.requestMeasure({
      read: (view) =>
        view.lineBlockAt(Math.min(line.from, view.state.doc.length)).top -
        view.scrollDOM.clientHeight / 2,
      write: (top, view) => view.scrollDOM.scrollTo(0, top),
    });
  }

  goTo(number: number): void {
    const [line] = this.lines([number]);
    if (!line) return;
    const anchor = line.to - line.text.trimStart().length;
    const effects = EditorView.scrollIntoView(anchor, { y: "center" });
    this.view.dispatch({ selection: { anchor }, effects });
    this.view.focus();
  }

  colourAs(language: SourceLanguage | null): void {
    if (language === this.language) return;
    this.language = language;
    this.view.dispatch({
      effects: this.syntax.reconfigure(language ? LANGUAGES[language].syntax() : []),
    });
  }

  translate(): void {
    this.view.dispatch({ effects: this.words.reconfigure(wording()) });
  }

  private lines(numbers: number[]): Line[] {
    const { doc } = this.view.state;
    return numbers.filter((it) => it >= 1 && it <= doc.lines).map((number) => doc.line(number));
  }
}
