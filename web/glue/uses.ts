// Marks the definition and the uses of the value, label, global, node or attribute group at the cursor.
import type { EditorState, Range, Text } from "@codemirror/state";
import { Decoration, type DecorationSet, type EditorView, ViewPlugin, type ViewUpdate } from "@codemirror/view";

/** A symbol; a label where it is defined, in either LLVM's way; or a string, so that nothing is found inside it. */
const tokens = /[%@](?:"[^"]*"|[-\w$.]+)|[!#]\d+|^(?:"[^"]*"|[-\w$.]+)(?=:)|(?<=^; <label>:)\d+|"[^"]*"/g;

const use = Decoration.mark({ class: "use" });
const definition = Decoration.mark({ class: "use definition" });

interface Mention {
  /** As a use spells it. */
  name: string;
  from: number;
  to: number;
  defines: boolean;
}

function* mentions(text: string, offset: number): Generator<Mention> {
  for (const { 0: token, index } of text.matchAll(tokens)) {
    const end = index + token.length;
    const isLabel = !/^[%@!#"]/.test(token) || (index === 0 && text[end] === ":");
    if (token.startsWith('"') && !isLabel) continue;
    const inHeading = /^(define|declare) /.test(text) && (text[end] === "(" || (token.startsWith("%") && /[,)]/.test(text[end] ?? "")));
    const defines = isLabel || inHeading || text.startsWith(" = ", end);
    yield { name: isLabel ? `%${token}` : token, from: offset + index, to: offset + end, defines };
  }
}

/** The range of the function around a line, or else of the whole text. */
function functionAround(doc: Text, number: number): [from: number, to: number] {
  let first = number;
  while (!doc.line(first).text.startsWith("define ")) {
    if (first === 1 || doc.line(first - 1).text.startsWith("}")) return [0, doc.length];
    first--;
  }
  let last = number;
  while (last < doc.lines && !doc.line(last).text.startsWith("}")) last++;
  return [doc.line(first).from, doc.line(last).to];
}

interface Chosen {
  name: string;
  scope: [from: number, to: number];
}

function symbolAtCursor({ doc, selection }: EditorState): Chosen | null {
  const { head, empty } = selection.main;
  const line = doc.lineAt(head);
  const found = empty && [...mentions(line.text, line.from)].find(({ from, to }) => from <= head && head <= to);
  if (!found) return null;
  return { name: found.name, scope: found.name.startsWith("%") ? functionAround(doc, line.number) : [0, doc.length] };
}

/** Only what is in view is searched, so that a long text costs nothing. */
function marks(view: EditorView, { name, scope }: Chosen): DecorationSet {
  const ranges: Range<Decoration>[] = [];
  let position = scope[0];
  for (const { from, to } of view.visibleRanges) {
    position = Math.max(position, from);
    while (position <= Math.min(to, scope[1])) {
      const line = view.state.doc.lineAt(position);
      for (const at of mentions(line.text, line.from)) if (at.name === name) ranges.push((at.defines ? definition : use).range(at.from, at.to));
      position = line.to + 1;
    }
  }
  return Decoration.set(ranges);
}

export const markUses = ViewPlugin.fromClass(
  class {
    chosen: Chosen | null = null;
    decorations = Decoration.none;

    update({ view, state, selectionSet, docChanged }: ViewUpdate) {
      // Typing moves the cursor too, and should mark nothing.
      if (docChanged) this.chosen = null;
      else if (selectionSet) this.chosen = symbolAtCursor(state);
      this.decorations = this.chosen ? marks(view, this.chosen) : Decoration.none;
    }
  },
  { decorations: (plugin) => plugin.decorations },
);
