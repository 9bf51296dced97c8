// Highlighting for LLVM IR, and for the HLSL of the examples. The colours are in the style sheet.
// No token spans lines, so only the lines in view are read, and no parser is needed.
import { EditorState, Prec } from "@codemirror/state";
import { Decoration, MatchDecorator, ViewPlugin, type ViewUpdate } from "@codemirror/view";

/** The first pattern that matches makes a token, of the class tok-TAG, or plain if there is no tag. A pattern must capture nothing. */
type Rule = [pattern: RegExp, tag: string | null];

const llvm: Rule[] = [
  [/;.*/, "comment"],
  [/c?"[^"]*"?/, "string"],
  [/@(?:"[^"]*"?|[-\w$.]+)/, "namespace"],
  [/%(?:"[^"]*"?|[-\w$.]+)/, null],
  [/[!#][-\w$.]*/, "meta"],
  [/[-\w$.]{1,256}:(?=\s*(?:;|$))/, "namespace"], // a label; the bound keeps a long line of dashes from taking quadratic time
  [/(?:[ib]\d+|half|bfloat|float|double|void|ptr|label|token|metadata)\b/, "typeName"],
  [/[-+]?(?:f?0x[\dA-Za-z.]+|\d+(?:\.\d*)?(?:[eE][-+]?\d+)?)|(?:true|false|null|undef|poison|zeroinitializer)\b/, "number"],
  [/x\b/, null],
  [/[A-Za-z_][\w.]*/, "keyword"],
];

const hlsl: Rule[] = [
  [/\/\/.*/, "comment"],
  [/(?:cbuffer|else|export|for|groupshared|if|register|return)\b/, "keyword"],
  [/(?:void|(?:u?int|float|double)[234]?|RW\w*Buffer)\b/, "typeName"],
  [/SV_\w+|numthreads/, "meta"],
  [/\d[\w.]*/, "number"],
  [/\w+(?=\()/, "namespace"],
  [/\w+/, null],
];

function language(rules: Rule[], comment: string) {
  const marks = rules.map(([, tag]) => (tag ? Decoration.mark({ class: `tok-${tag}` }) : null));
  const tokens = new MatchDecorator({
    regexp: new RegExp(rules.map(([pattern]) => `(${pattern.source})`).join("|"), "g"),
    decoration: (match) => marks[match.indexOf(match[0], 1) - 1] ?? null,
  });
  const highlighter = ViewPlugin.define(
    (view) => ({
      marks: tokens.createDeco(view),
      update(update: ViewUpdate) {
        this.marks = tokens.updateDeco(update, this.marks);
      },
    }),
    { decorations: (plugin) => plugin.marks },
  );
  // Precedence puts a token inside any other mark on it.
  return [Prec.high(highlighter), EditorState.languageData.of(() => [{ commentTokens: { line: comment } }])];
}

export const languages = { llvm: language(llvm, ";"), hlsl: language(hlsl, "//"), none: [] };
