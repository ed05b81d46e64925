// The editor's colours are the page's variables, so they follow its theme.

import { HighlightStyle, syntaxHighlighting } from "@codemirror/language";
import { EditorView } from "@codemirror/view";
import { tags } from "@lezer/highlight";

const colours = HighlightStyle.define([
  { tag: [tags.keyword, tags.processingInstruction], color: "var(--accent)", fontWeight: "600" },
  { tag: [tags.typeName, tags.className], color: "var(--accent)" },
  { tag: [tags.string, tags.character, tags.regexp], color: "var(--good)" },
  { tag: [tags.number, tags.bool, tags.null], color: "var(--warn)" },
  { tag: tags.comment, color: "var(--faint)" },
]);

const layout = EditorView.theme({
  "&": { height: "100%" },
  "&.cm-focused": { outline: "none" },
  ".cm-scroller": { fontFamily: "inherit", lineHeight: "1.45" },
  ".cm-content": { caretColor: "var(--ink)" },
  ".cm-gutters": { background: "var(--page)", color: "var(--faint)", border: "none" },
  ".cm-placeholder": { color: "var(--faint)", whiteSpace: "normal" },
  ".cm-line.marked": { background: "var(--marked)", boxShadow: "inset 3px 0 var(--bad)" },
  ".cm-line.running": { background: "var(--chosen)", outline: "2px solid var(--accent)" },
});

export const look = [syntaxHighlighting(colours), layout];
