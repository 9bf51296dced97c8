// Shows a diff that Go has worked out: both texts' lines in one editor, with long runs of unchanged ones folded.
import { Compartment, type Range, StateEffect, StateField, type Text } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView, lineNumbers, WidgetType } from "@codemirror/view";
import { changesBetween } from "./changes";
import { element } from "./dom";
import { extensions, type Options, scroll } from "./editor";

/** As diff.Line in Go. */
interface Line {
  Kind: number;
  Text: string;
  Old: number;
  New: number;
  Words: { Start: number; End: number }[] | null;
  ReplacedBy: string;
}

const context = 3; // unchanged lines around a change
const shortestFold = 4;
const kinds: Record<string, Decoration | undefined> = {
  "-": Decoration.line({ class: "removed" }),
  "+": Decoration.line({ class: "added" }),
};
const changedWord = Decoration.mark({ class: "changed-word" });

function kindOf(line: Line): Decoration | undefined {
  return kinds[String.fromCharCode(line.Kind)];
}

class Replacement extends WidgetType {
  constructor(readonly heirs: string) {
    super();
  }

  override eq({ heirs }: Replacement) {
    return heirs === this.heirs;
  }

  toDOM() {
    return element("span", "replaced-by", `uses become ${this.heirs}`);
  }
}

function changes(doc: Text, lines: Line[]): DecorationSet {
  const marks: Range<Decoration>[] = [];
  lines.forEach((line, i) => {
    const kind = kindOf(line);
    if (!kind) return;
    const { from, to } = doc.line(i + 1);
    marks.push(kind.range(from));
    // Go counts bytes, which differ from characters only outside IR.
    for (const { Start, End } of line.Words ?? []) if (from + End <= to) marks.push(changedWord.range(from + Start, from + End));
    if (line.ReplacedBy) marks.push(Decoration.widget({ widget: new Replacement(line.ReplacedBy), side: 1 }).range(to));
  });
  return Decoration.set(marks, true);
}

/** Its value is the position where the fold starts. */
const unfold = StateEffect.define<number>();

class Fold extends WidgetType {
  constructor(readonly label: string) {
    super();
  }

  override eq({ label }: Fold) {
    return label === this.label;
  }

  toDOM(view: EditorView) {
    const button = element("button", "unchanged", this.label);
    button.onclick = () => view.dispatch({ effects: unfold.of(view.posAtDOM(button)) });
    return button;
  }
}

/** Each fold names the function that the change after it is in. With no change at all, nothing is folded. */
function folds(doc: Text, lines: Line[]): DecorationSet {
  const ranges: Range<Decoration>[] = [];
  let start = 0; // the first line that may be folded
  let inFunction = "";
  const foldUpTo = (end: number) => {
    if (end - start < shortestFold) return;
    const widget = new Fold(`${end - start} unchanged lines${inFunction && `, then in ${inFunction}`}`);
    ranges.push(Decoration.replace({ widget, block: true }).range(doc.line(start + 1).from, doc.line(end).to));
  };
  lines.forEach((line, i) => {
    if (kindOf(line)) {
      foldUpTo(i - context);
      start = i + 1 + context;
    }
    if (line.Text.startsWith("define ")) inFunction = /@("[^"]*"|[^(]*)/.exec(line.Text)?.[0] ?? "";
    if (line.Text === "}") inFunction = "";
  });
  if (start > 0) foldUpTo(lines.length);
  return Decoration.set(ranges);
}

const folded = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update(ranges, { effects, selection }) {
    const opened = effects.find((effect) => effect.is(unfold))?.value;
    // A search may put the cursor inside a fold.
    const head = selection?.main.head ?? -1;
    return ranges.update({ filter: (from, to) => from !== opened && !(from < head && head < to) });
  },
  provide: (field) => EditorView.decorations.from(field),
});

export function createDiff(parent: Element, options: Options) {
  const ofLines = new Compartment();
  const view = new EditorView({ parent, extensions: [extensions(options), ofLines.of([])] });
  return {
    /** What comes before the first change is folded, so the diff opens at that. */
    show(json: string) {
      const lines = (JSON.parse(json) as Line[] | null) ?? [];
      const text = lines.map((line) => line.Text.replace(/[\r\n]/g, " ")).join("\n");
      const doc = view.state.toText(text);
      // The gutter also asks for a number past the end, to measure its width.
      const formatNumber = (row: number) => {
        const line = lines[row - 1];
        return String(line ? line.New || line.Old : row);
      };
      const marks = [lineNumbers({ formatNumber }), EditorView.decorations.of(changes(doc, lines)), folded.init(() => folds(doc, lines))];
      view.dispatch({ changes: changesBetween(view.state.doc.toString(), text), selection: { anchor: 0 }, effects: ofLines.reconfigure(marks) });
      scroll(view, 0, () => 0);
    },
  };
}
