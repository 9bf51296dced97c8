// Gives whole lines a class. A line keeps its class through edits, until the next ones are set.
import { type Range, StateEffect, StateField, type Text } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView } from "@codemirror/view";

/** Holds decorations that move with edits. `set` gives the effect that replaces them all. */
export function layer() {
  const replace = StateEffect.define<DecorationSet>();
  const field = StateField.define({
    create: () => Decoration.none,
    update: (lines, change) => change.effects.find((effect) => effect.is(replace))?.value ?? lines.map(change.changes),
    provide: (field) => EditorView.decorations.from(field),
  });
  return { field, set: (lines: Range<Decoration>[]) => replace.of(Decoration.set(lines, true)) };
}

const marks = layer();
const colours = layer();
const marked = Decoration.line({ class: "marked-line" });
const pairs: Decoration[] = [];

export const lineClasses = [colours.field, marks.field];

/** The lines must be in order. */
export function markLines(doc: Text, lines: number[]) {
  return marks.set(lines.filter((line) => line <= doc.lines).map((line) => marked.range(doc.line(line).from)));
}

/** byLine is as in model.Colours. */
export function colourLines(doc: Text, byLine: Uint8Array) {
  const lines: Range<Decoration>[] = [];
  byLine.subarray(0, doc.lines).forEach((colour, i) => {
    if (colour === 0) return;
    const pair = (pairs[colour] ??= Decoration.line({ class: `pair pair-${colour}` }));
    lines.push(pair.range(doc.line(i + 1).from));
  });
  return colours.set(lines);
}
