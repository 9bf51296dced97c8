// CodeMirror, behind the few calls that the Go components make. Lines and columns count from 1.
import "./adopt-styles";
import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { type Diagnostic, lintGutter, setDiagnostics } from "@codemirror/lint";
import { highlightSelectionMatches, search, searchKeymap } from "@codemirror/search";
import { EditorState, type Extension, type Text, type Transaction } from "@codemirror/state";
import { EditorView, hoverTooltip, keymap, lineNumbers } from "@codemirror/view";
import { changesBetween } from "./changes";
import { element } from "./dom";
import { firstFunction, foldHeader, headerFolding, isHeaderOpen, refoldHeader } from "./header";
import { languages } from "./language";
import { colourLines, lineClasses, markLines } from "./lines";
import { parseSelection, type PasteHandler, replacesAll, selectionText, sourceEditing } from "./source";
import { type LineValue, lineValues, setValues } from "./values";
import { markUses } from "./uses";

/** The height, in pixels, that is worth having for a function that a text opens on. */
const roomForCode = 380;

interface Explanation {
  title: string;
  summary: string;
  operands: [name: string, value: string][];
}

type Cursor = [line: number, text: string, selection: string];

export interface Options {
  label: string;
  language: keyof typeof languages;
  /** An editor without it is read-only. It stands in for onCursor too, so that a key draws the page once. */
  onChange?: (text: string, replacedAll: boolean, ...cursor: Cursor) => void;
  onCursor?: (...cursor: Cursor) => void;
  onPaste?: PasteHandler;
  explain?: (line: string) => Explanation | null;
}

interface Problem {
  severity: Diagnostic["severity"];
  message: string;
  line: number;
  column: number;
}

function explanations(explain: NonNullable<Options["explain"]>): Extension {
  return hoverTooltip((view, position) => {
    const line = view.state.doc.lineAt(position);
    const found = explain(line.text);
    if (!found) return null;
    const operands = found.operands.flatMap(([name, value]) => [element("dt", "", name), element("dd", "", value)]);
    const dom = element("div", "explanation", element("strong", "", found.title), element("p", "", found.summary), element("dl", "", ...operands));
    return { pos: line.from, end: line.to, create: () => ({ dom, getCoords: () => view.coordsAtPos(position)! }) };
  });
}

function cursorOf(state: EditorState): Cursor {
  const line = state.doc.lineAt(state.selection.main.head);
  return [line.number, line.text, selectionText(state)];
}

export function extensions({ label, language, onChange, onCursor, onPaste, explain }: Options): Extension {
  return [
    lineNumbers(),
    search({ top: true }),
    highlightSelectionMatches({ minSelectionLength: 2 }),
    lineClasses,
    lineValues,
    EditorView.lineWrapping,
    keymap.of([...defaultKeymap, ...historyKeymap, ...searchKeymap]),
    EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" }),
    languages[language],
    language === "llvm" ? markUses : [],
    onChange ? [history(), lintGutter()] : EditorState.readOnly.of(true),
    explain ? explanations(explain) : [],
    onPaste ? sourceEditing(onPaste) : [],
    EditorView.updateListener.of((update) => {
      const { docChanged, selectionSet, state } = update;
      if (docChanged && onChange) onChange(state.doc.toString(), replacesAll(update), ...cursorOf(state));
      else if (selectionSet) onCursor?.(...cursorOf(state));
    }),
  ];
}

function offsetOf(doc: Text, lineNumber: number, column: number): number {
  const line = doc.line(Math.max(1, Math.min(lineNumber, doc.lines)));
  return Math.min(line.from + Math.max(column - 1, 0), line.to);
}

function underline(doc: Text, { severity, message, line, column }: Problem): Diagnostic {
  const from = offsetOf(doc, line, column);
  const word = /^\s*[^\s,()]*/.exec(doc.sliceString(from, doc.lineAt(from).to));
  return { severity, message, from, to: from + (word?.[0].length ?? 0) };
}

/** Scrolls the editor alone. CodeMirror's own way scrolls the page too, away from where the user types. */
export function scroll(view: EditorView, position: number, choose: (top: number, bottom: number, height: number) => number | null) {
  const { scrollDOM } = view;
  view.requestMeasure({
    read() {
      const { top, bottom } = view.lineBlockAt(Math.min(position, view.state.doc.length));
      return choose(top, bottom, scrollDOM.clientHeight);
    },
    write(scrollTop) {
      if (scrollTop !== null) scrollDOM.scrollTop = scrollTop;
    },
  });
}

/** Folds the header, and scrolls a position, or else the first function, to the top unless it has room where it is. */
function showCode(view: EditorView, position?: number) {
  const { doc } = view.state;
  refoldHeader(view);
  const start = position ?? offsetOf(doc, firstFunction(doc), 1);
  // CodeMirror guesses the height of wrapped lines until it has drawn them, so the second try is the exact one.
  const toStart = () => scroll(view, start, (top, _, height) => (height - top > roomForCode ? 0 : top - view.defaultLineHeight));
  toStart();
  requestAnimationFrame(() => requestAnimationFrame(() => view.state.doc === doc && toStart()));
}

/** An edit changes the output's length a little. After a greater change, the old scroll position means nothing. */
function isAnotherShader(old: string, text: string): boolean {
  return Math.abs(old.length - text.length) > old.length / 5;
}

function pastesOverAll(change: Transaction): boolean {
  const { from, to } = change.startState.selection.main;
  return change.isUserEvent("input.paste") && from === 0 && to === change.startState.doc.length;
}

export function createEditor(parent: Element, options: Options) {
  const onPaste = EditorView.updateListener.of(({ transactions }) => {
    if (transactions.some(pastesOverAll)) queueMicrotask(startAtTop);
  });
  const configuration = [extensions(options), options.language === "llvm" ? [headerFolding, onPaste] : []];
  const newState = (doc: string) => EditorState.create({ doc, extensions: configuration });
  const view = new EditorView({ parent, state: newState("") });
  const others = new Map<string, { state: EditorState; scrolled: ReturnType<EditorView["scrollSnapshot"]> }>();
  let openKey = "";
  let stepLine = 1;

  /** Scrolls to a line that is out of view. */
  function reveal(line: number) {
    scroll(view, offsetOf(view.state.doc, line, 1), (top, bottom, height) => {
      const { scrollTop } = view.scrollDOM;
      return top < scrollTop || bottom > scrollTop + height ? top - height / 3 : null;
    });
  }

  /** A paste leaves the cursor at the end of the text, among the metadata, and would scroll there. A short text is left so. */
  function startAtTop() {
    const { doc } = view.state;
    const line = firstFunction(doc);
    if (line === 0 || doc.lines * view.defaultLineHeight < view.scrollDOM.clientHeight / 2) return;
    view.dispatch({ selection: { anchor: offsetOf(doc, line, 1) }, scrollIntoView: true });
    showCode(view);
  }

  return {
    /**
     * Shows a document. One that was open before under the same key is as it was left, or if its text has
     * changed a little, scrolled as it was. A selection that it does not have yet is made, and scrolled to.
     */
    open(key: string, text: string, selectionToMake: string) {
      if (options.onChange) others.set(openKey, { state: view.state, scrolled: view.scrollSnapshot() });
      openKey = key;
      const kept = others.get(key);
      const state = kept?.state.doc.eq(kept.state.toText(text)) ? kept.state : newState(text);
      const selection = parseSelection(selectionToMake, state.doc, offsetOf);
      view.setState(state);
      if (selection && !selection.eq(state.selection)) {
        showCode(view, selection.main.from);
        view.dispatch({ selection });
      } else if (state === kept?.state) {
        view.dispatch({ effects: kept.scrolled });
      } else if (kept && !isAnotherShader(kept.state.doc.toString(), text)) {
        view.dispatch({ effects: foldHeader(state) }, { effects: kept.scrolled });
      } else {
        showCode(view);
      }
    },
    /** Changes the text of a read-only editor. */
    replace(text: string) {
      const old = view.state.doc.toString();
      if (old === text) return;
      const headerWasOpen = isHeaderOpen(view.state);
      view.dispatch({ changes: changesBetween(old, text) });
      if (isAnotherShader(old, text)) showCode(view);
      else if (!headerWasOpen) refoldHeader(view);
    },
    showProblems(problems: Problem[]) {
      view.dispatch(setDiagnostics(view.state, problems.map((problem) => underline(view.state.doc, problem))));
    },
    /** Highlights lines, and scrolls to the first. */
    mark(lines: number[]) {
      markLines(view, lines);
      if (lines[0]) reveal(lines[0]);
    },
    colour(byLine: Uint8Array) {
      colourLines(view, byLine);
    },
    showValues(values: LineValue[]) {
      setValues(view, values);
    },
    /** Reveals a line again once showCode has had its say, and the values have changed the heights of lines. */
    revealStep(line: number) {
      stepLine = line;
      reveal(line);
      requestAnimationFrame(() => requestAnimationFrame(() => requestAnimationFrame(() => reveal(stepLine))));
    },
    goTo(line: number, column: number) {
      const anchor = offsetOf(view.state.doc, line, column);
      // CodeMirror would stop as soon as the line shows, at the editor's edge.
      scroll(view, anchor, (top, bottom, height) => (top + bottom - height) / 2);
      view.dispatch({ selection: { anchor }, scrollIntoView: true });
      view.focus();
    },
  };
}
