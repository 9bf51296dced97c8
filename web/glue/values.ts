// Shows a traced thread's values at the ends of an editor's lines. They move with their lines until the next are set.
import { type Range, StateEffect, StateField, type Text } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView, WidgetType } from "@codemirror/view";

/** As model.LineValue. */
export interface LineValue {
  line: number;
  text: string;
  runs: number;
  current: boolean;
}

class Value extends WidgetType {
  constructor(readonly value: LineValue) {
    super();
  }

  override eq({ value }: Value) {
    return value.text === this.value.text && value.runs === this.value.runs;
  }

  override toDOM() {
    const element = document.createElement("span");
    element.className = "line-value";
    element.textContent = this.value.text;
    if (this.value.runs > 1) element.dataset.runs = String(this.value.runs);
    return element;
  }
}

const replace = StateEffect.define<DecorationSet>();
const currentLine = Decoration.line({ class: "current-step" });

export const lineValues = StateField.define({
  create: () => Decoration.none,
  update: (values, change) => change.effects.find((effect) => effect.is(replace))?.value ?? values.map(change.changes),
  provide: (field) => EditorView.decorations.from(field),
});

export function setValues(doc: Text, values: LineValue[]) {
  const decorations: Range<Decoration>[] = [];
  for (const value of values.filter(({ line }) => line <= doc.lines)) {
    const line = doc.line(value.line);
    if (value.current) decorations.push(currentLine.range(line.from));
    if (value.text) decorations.push(Decoration.widget({ widget: new Value(value), side: 1 }).range(line.to));
  }
  return replace.of(Decoration.set(decorations, true));
}
