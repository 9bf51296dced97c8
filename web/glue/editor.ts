// CodeMirror, behind the few calls that the Go components make. Lines and columns count from 1.
import "./adopt-styles";
import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { type Diagnostic, lintGutter, setDiagnostics } from "@codemirror/lint";
import { unifiedMergeView } from "@codemirror/merge";
import { highlightSelectionMatches, search, searchKeymap } from "@codemirror/search";
import { EditorState, type Extension, StateEffect, StateField, type Text } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView, hoverTooltip, keymap, lineNumbers } from "@codemirror/view";
import { llvm } from "./language";

interface Explanation {
  title: string;
  summary: string;
  operands: [name: string, value: string][];
}

interface Options {
  label: string;
  plain?: boolean;
  /** An editor without it is read-only. */
  onChange?: (text: string) => void;
  onCursor?: (line: number, text: string) => void;
  explain?: (line: string) => Explanation | null;
}

interface Problem {
  severity: Diagnostic["severity"];
  message: string;
  line: number;
  column: number;
}

const markLines = StateEffect.define<DecorationSet>();
const markedLine = Decoration.line({ class: "marked-line" });
const markedLines = StateField.define({
  create: () => Decoration.none,
  update: (marks, change) => change.effects.find((effect) => effect.is(markLines))?.value ?? marks.map(change.changes),
  provide: (field) => EditorView.decorations.from(field),
});

function element(tag: string, ...children: (Node | string)[]): HTMLElement {
  const node = document.createElement(tag);
  node.append(...children);
  return node;
}

function explanations(explain: NonNullable<Options["explain"]>): Extension {
  return hoverTooltip((view, position) => {
    const line = view.state.doc.lineAt(position);
    const found = explain(line.text);
    if (!found) return null;
    const operands = found.operands.flatMap(([name, value]) => [element("dt", name), element("dd", value)]);
    const dom = element("div", element("strong", found.title), element("p", found.summary), element("dl", ...operands));
    dom.className = "explanation";
    return { pos: line.from, end: line.to, create: () => ({ dom, getCoords: () => view.coordsAtPos(position)! }) };
  });
}

function extensions({ label, plain, onChange, onCursor, explain }: Options): Extension {
  return [
    lineNumbers(),
    search({ top: true }),
    highlightSelectionMatches({ minSelectionLength: 2 }),
    markedLines,
    keymap.of([...defaultKeymap, ...historyKeymap, ...searchKeymap]),
    EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" }),
    plain ? [] : llvm,
    onChange ? [history(), lintGutter()] : EditorState.readOnly.of(true),
    explain ? explanations(explain) : [],
    EditorView.updateListener.of(({ docChanged, selectionSet, state }) => {
      if (docChanged) onChange?.(state.doc.toString());
      if (!selectionSet) return;
      const line = state.doc.lineAt(state.selection.main.head);
      onCursor?.(line.number, line.text);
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

/** Changing only what differs keeps the scroll position, and saves highlighting the rest again. */
function difference(old: string, text: string) {
  const most = Math.min(old.length, text.length);
  let from = 0;
  while (from < most && old[from] === text[from]) from++;
  let tail = 0;
  while (tail < most - from && old[old.length - 1 - tail] === text[text.length - 1 - tail]) tail++;
  return { from, to: old.length - tail, insert: text.slice(from, text.length - tail) };
}

export function createEditor(parent: Element, options: Options) {
  const configuration = extensions(options);
  const newState = (doc: string) => EditorState.create({ doc, extensions: configuration });
  const view = new EditorView({ parent, state: newState("") });
  const others = new Map<string, EditorState>();
  let openKey = "";
  return {
    /** Shows a document. One that was open before under the same key, with the same text, keeps its undo history. */
    open(key: string, text: string) {
      others.set(openKey, view.state);
      openKey = key;
      const kept = others.get(key);
      view.setState(kept?.doc.toString() === text ? kept : newState(text));
      view.scrollDOM.scrollTo(0, 0);
    },
    replace(text: string) {
      const old = view.state.doc.toString();
      if (old !== text) view.dispatch({ changes: difference(old, text) });
    },
    showProblems(problems: Problem[]) {
      view.dispatch(setDiagnostics(view.state, problems.map((problem) => underline(view.state.doc, problem))));
    },
    /** Marks the lines, which must be in order. */
    mark(lines: number[]) {
      const { doc } = view.state;
      const starts = lines.filter((line) => line <= doc.lines).map((line) => doc.line(line).from);
      view.dispatch({ effects: markLines.of(Decoration.set(starts.map((start) => markedLine.range(start)))) });
    },
    /** Scrolls the editor alone. CodeMirror's own way scrolls the page too, away from where the user types. */
    reveal(line: number) {
      view.requestMeasure({
        read: () => [view.lineBlockAt(offsetOf(view.state.doc, line, 1)), view.scrollDOM.scrollTop, view.scrollDOM.clientHeight] as const,
        write([{ top, bottom }, scrollTop, height]) {
          if (top < scrollTop || bottom > scrollTop + height) view.scrollDOM.scrollTop = top - height / 3;
        },
      });
    },
    goTo(line: number, column: number) {
      view.dispatch({ selection: { anchor: offsetOf(view.state.doc, line, column) }, scrollIntoView: true });
      view.focus();
    },
  };
}

export function createDiff(parent: Element, options: Options) {
  const configuration = [extensions(options), EditorView.lineWrapping];
  const view = new EditorView({ parent, extensions: configuration });
  return {
    show(before: string, after: string) {
      const diff = unifiedMergeView({
        original: before,
        mergeControls: false,
        highlightChanges: false,
        collapseUnchanged: { margin: 2, minSize: 4 },
        diffConfig: { scanLimit: 20_000, timeout: 200 },
      });
      view.setState(EditorState.create({ doc: after, extensions: [configuration, before === after ? [] : diff] }));
    },
  };
}
