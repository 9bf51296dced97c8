// Folds the comments at the top of a text, which in a disassembly can fill the screen, and finds the code below them.
import { codeFolding, foldedRanges, foldEffect, foldGutter, foldService, unfoldEffect } from "@codemirror/language";
import type { EditorState, StateEffect, Text } from "@codemirror/state";
import type { EditorView } from "@codemirror/view";
import { element } from "./dom";

/** Fewer lines than this are an introduction, and stay in view. */
const leastLines = 8;

interface Range {
  from: number;
  to: number;
}

function header(doc: Text): Range | null {
  let lines = 0;
  let lastComment = 0;
  for (const line of doc.iterLines()) {
    lines++;
    if (line.startsWith(";")) lastComment = lines;
    else if (line.trim() !== "") return lastComment < leastLines ? null : { from: 0, to: doc.line(lastComment).to };
  }
  return null; // there is nothing but comments
}

function folds(state: EditorState): Range[] {
  const found: Range[] = [];
  foldedRanges(state).between(0, state.doc.length, (from, to) => void found.push({ from, to }));
  return found;
}

/** Reports whether there is a header, and the user has opened it. */
export function isHeaderOpen(state: EditorState): boolean {
  return folds(state).length === 0 && header(state.doc) !== null;
}

/** Returns the effects that leave the header folded, and nothing else. */
export function foldHeader(state: EditorState): StateEffect<Range>[] {
  const range = header(state.doc);
  return [...folds(state).map((fold) => unfoldEffect.of(fold)), ...(range ? [foldEffect.of(range)] : [])];
}

/** Applies foldHeader, unless it would change nothing. */
export function refoldHeader(view: EditorView) {
  const [fold, ...others] = folds(view.state);
  const range = header(view.state.doc);
  if (others.length > 0 || fold?.from !== range?.from || fold?.to !== range?.to) view.dispatch({ effects: foldHeader(view.state) });
}

/** Returns the line that starts the first function, or 0. */
export function firstFunction(doc: Text): number {
  let number = 0;
  for (const line of doc.iterLines()) {
    number++;
    if (line.startsWith("define ")) return number;
  }
  return 0;
}

export const headerFolding = [
  foldService.of((state, lineStart) => (lineStart === 0 ? header(state.doc) : null)),
  foldGutter({ openText: "▾", closedText: "▸" }),
  codeFolding({
    preparePlaceholder: (state, { to }) => state.doc.lineAt(to).number,
    placeholderDOM(_view, unfold, lines: number) {
      const button = element("button", "folded", `; ${lines} lines of comments`);
      button.title = "Show the comments";
      button.onclick = unfold;
      return button;
    },
  }),
];
