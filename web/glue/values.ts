// Shows a traced thread's values at the ends of an editor's lines. They move with their lines until the next are set.
import type { Range } from "@codemirror/state";
import { Decoration, type EditorView, WidgetType } from "@codemirror/view";
import { element } from "./dom";
import { layer } from "./lines";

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
    const span = element("span", "line-value", this.value.text);
    if (this.value.runs > 1) span.dataset.runs = String(this.value.runs);
    return span;
  }
}

const shown = layer();
const currentLine = Decoration.line({ class: "current-step" });

export const lineValues = shown.field;

export function setValues(view: EditorView, values: LineValue[]) {
  const { doc } = view.state;
  const decorations: Range<Decoration>[] = [];
  for (const value of values.filter(({ line }) => line <= doc.lines)) {
    const line = doc.line(value.line);
    if (value.current) decorations.push(currentLine.range(line.from));
    if (value.text) decorations.push(Decoration.widget({ widget: new Value(value), side: 1 }).range(line.to));
  }
  shown.set(view, decorations);
}
