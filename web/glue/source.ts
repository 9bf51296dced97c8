// What only the editor of input files does: it opens links that are pasted, and keeps its selection for a link.
import { EditorSelection, type EditorState, type Extension, type Text } from "@codemirror/state";
import { Decoration, EditorView, placeholder, type ViewUpdate } from "@codemirror/view";

/** Returns whether it has dealt with the text. `before` is the line up to the cursor. */
export type PasteHandler = (text: string, before: string) => boolean;

// The browser draws no selection in an editor that lacks the focus, as one that a link has opened does.
const selected = Decoration.mark({ class: "selected-text" });
const showSelection = EditorView.decorations.compute(["selection"], ({ selection: { main } }) =>
  Decoration.set(main.empty ? [] : selected.range(main.from, main.to)),
);

// A link in a view leads to a line by putting the cursor there, which alone is easy to miss.
const cursorLine = Decoration.line({ class: "cursor-line" });
const showCursorLine = EditorView.decorations.compute(["selection", "doc"], ({ doc, selection }) =>
  Decoration.set(cursorLine.range(doc.lineAt(selection.main.head).from)),
);

export function sourceEditing(onPaste: PasteHandler): Extension {
  const paste = (event: ClipboardEvent, { state }: EditorView) => {
    const { from } = state.selection.main;
    return onPaste(event.clipboardData?.getData("text/plain") ?? "", state.sliceDoc(state.doc.lineAt(from).from, from));
  };
  return [showSelection, showCursorLine, placeholder("Paste LLVM IR, DXIL or a link here, or drop a file."), EditorView.domEventHandlers({ paste })];
}

/**
 * Whether an edit took out all of the text, give or take a line that the mouse missed, or filled an empty editor.
 * Typing or deleting one character does neither.
 */
export function replacesAll({ changes, startState, state }: ViewUpdate): boolean {
  if (startState.doc.length === 0) return state.doc.length > 1;
  let removed = 0;
  changes.iterChangedRanges((from, to) => (removed += to - from));
  return removed > 1 && removed >= 0.9 * startState.doc.length;
}

/** Writes the selection as permalink.State.Selection has it. The start of the text is "". */
export function selectionText({ doc, selection: { main } }: EditorState): string {
  const place = (offset: number) => `${doc.lineAt(offset).number}:${offset - doc.lineAt(offset).from + 1}`;
  if (main.empty) return main.head === 0 ? "" : place(main.head);
  return `${place(main.anchor)}-${place(main.head)}`;
}

/** Reads what selectionText wrote. It comes from a link, so it may be anything. */
export function parseSelection(text: string, doc: Text, offsetOf: (doc: Text, line: number, column: number) => number): EditorSelection | null {
  const match = /^(\d+):(\d+)(?:-(\d+):(\d+))?$/.exec(text);
  if (!match) return null;
  const anchor = offsetOf(doc, Number(match[1]), Number(match[2]));
  return EditorSelection.single(anchor, match[3] ? offsetOf(doc, Number(match[3]), Number(match[4])) : anchor);
}
