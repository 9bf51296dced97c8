// Gives whole lines a class. A line keeps its class through edits, until the next ones are set.
import { type Range, RangeSet, StateEffect, StateField } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView } from "@codemirror/view";

/** Holds decorations that move with edits. `set` replaces them all, and spares the editor an update if they are the same. */
export function layer() {
  const replace = StateEffect.define<DecorationSet>();
  const field = StateField.define({
    create: () => Decoration.none,
    update: (lines, change) => change.effects.find((effect) => effect.is(replace))?.value ?? lines.map(change.changes),
    provide: (field) => EditorView.decorations.from(field),
  });
  function set(view: EditorView, ranges: Range<Decoration>[]) {
    const decorations = Decoration.set(ranges, true);
    if (!RangeSet.eq([view.state.field(field)], [decorations])) view.dispatch({ effects: replace.of(decorations) });
  }
  return { field, set };
}

const marks = layer();
const colours = layer();
const marked = Decoration.line({ class: "marked-line" });
const pairs: Decoration[] = [];

export const lineClasses = [colours.field, marks.field];

/** The lines must be in order. */
export function markLines(view: EditorView, lines: number[]) {
  const { doc } = view.state;
  marks.set(view, lines.filter((line) => line <= doc.lines).map((line) => marked.range(doc.line(line).from)));
}

/** byLine is as in model.Colours. */
export function colourLines(view: EditorView, byLine: Uint8Array) {
  const lines: Range<Decoration>[] = [];
  let index = 0;
  let from = 0;
  for (const text of view.state.doc.iterLines()) {
    const colour = byLine[index++];
    if (colour) {
      pairs[colour] ??= Decoration.line({ class: `pair pair-${colour}` });
      lines.push(pairs[colour].range(from));
    }
    from += text.length + 1;
  }
  colours.set(view, lines);
}
