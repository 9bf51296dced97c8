// Highlighting for LLVM IR, and for the HLSL of the examples. The colours are in the style sheet.
import { HighlightStyle, StreamLanguage, syntaxHighlighting } from "@codemirror/language";
import { tags } from "@lezer/highlight";

type Rule = [pattern: RegExp, tag: string];

const llvm: Rule[] = [
  [/^;.*/, "comment"],
  [/^c?"[^"]*"?/, "string"],
  [/^@("[^"]*"?|[-\w$.]+)/, "namespace"],
  [/^%("[^"]*"?|[-\w$.]+)/, "variableName"],
  [/^[!#][-\w$.]*/, "meta"],
  [/^[-\w$.]+:(?=\s*(;|$))/, "labelName"],
  [/^([ib]\d+|half|bfloat|float|double|void|ptr|label|token|metadata)\b/, "typeName"],
  [/^([-+]?(f?0x[\dA-Za-z.]+|\d+(\.\d*)?([eE][-+]?\d+)?)|(true|false|null|undef|poison|zeroinitializer)\b)/, "number"],
  [/^x\b/, "punctuation"],
  [/^[A-Za-z_][\w.]*/, "keyword"],
];

const hlsl: Rule[] = [
  [/^\/\/.*/, "comment"],
  [/^(cbuffer|else|export|for|groupshared|if|register|return)\b/, "keyword"],
  [/^(void|(u?int|float|double)[234]?|RW\w*Buffer)\b/, "typeName"],
  [/^(SV_\w+|numthreads)/, "meta"],
  [/^\d[\w.]*/, "number"],
  [/^\w+(?=\()/, "namespace"],
  [/^\w+/, "variableName"],
];

const classes = HighlightStyle.define([
  { tag: tags.comment, class: "ir-comment" },
  { tag: tags.string, class: "ir-string" },
  { tag: [tags.namespace, tags.labelName], class: "ir-global" },
  { tag: tags.meta, class: "ir-meta" },
  { tag: tags.typeName, class: "ir-type" },
  { tag: tags.number, class: "ir-number" },
  { tag: tags.keyword, class: "ir-keyword" },
]);

function language(rules: Rule[], comment: string) {
  const parser = StreamLanguage.define({
    languageData: { commentTokens: { line: comment } },
    token(stream) {
      if (stream.eatSpace()) return null;
      for (const [pattern, tag] of rules) if (stream.match(pattern)) return tag;
      stream.next();
      return null;
    },
  });
  return [parser, syntaxHighlighting(classes)];
}

export const languages = { llvm: language(llvm, ";"), hlsl: language(hlsl, "//"), none: [] };
