// Highlighting for LLVM IR. The colours are in the style sheet.
import { HighlightStyle, StreamLanguage, syntaxHighlighting } from "@codemirror/language";
import { tags } from "@lezer/highlight";

const rules: [RegExp, string][] = [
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

const language = StreamLanguage.define({
  name: "llvm",
  languageData: { commentTokens: { line: ";" } },
  token(stream) {
    if (stream.eatSpace()) return null;
    for (const [pattern, tag] of rules) if (stream.match(pattern)) return tag;
    stream.next();
    return null;
  },
});

const classes = HighlightStyle.define([
  { tag: tags.comment, class: "ir-comment" },
  { tag: tags.string, class: "ir-string" },
  { tag: [tags.namespace, tags.labelName], class: "ir-global" },
  { tag: tags.meta, class: "ir-meta" },
  { tag: tags.typeName, class: "ir-type" },
  { tag: tags.number, class: "ir-number" },
  { tag: tags.keyword, class: "ir-keyword" },
]);

export const llvm = [language, syntaxHighlighting(classes)];
