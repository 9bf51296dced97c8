// Highlighting for LLVM IR, and for the HLSL of the examples. The colours are in the style sheet.
import { StreamLanguage, syntaxHighlighting } from "@codemirror/language";
import { classHighlighter } from "@lezer/highlight";

/** A token gets the class tok-TAG. One with no tag stays plain. */
type Rule = [pattern: RegExp, tag: string | null];

const llvm: Rule[] = [
  [/^;.*/, "comment"],
  [/^c?"[^"]*"?/, "string"],
  [/^@("[^"]*"?|[-\w$.]+)/, "namespace"],
  [/^%("[^"]*"?|[-\w$.]+)/, null],
  [/^[!#][-\w$.]*/, "meta"],
  [/^[-\w$.]+:(?=\s*(;|$))/, "namespace"],
  [/^([ib]\d+|half|bfloat|float|double|void|ptr|label|token|metadata)\b/, "typeName"],
  [/^([-+]?(f?0x[\dA-Za-z.]+|\d+(\.\d*)?([eE][-+]?\d+)?)|(true|false|null|undef|poison|zeroinitializer)\b)/, "number"],
  [/^x\b/, null],
  [/^[A-Za-z_][\w.]*/, "keyword"],
];

const hlsl: Rule[] = [
  [/^\/\/.*/, "comment"],
  [/^(cbuffer|else|export|for|groupshared|if|register|return)\b/, "keyword"],
  [/^(void|(u?int|float|double)[234]?|RW\w*Buffer)\b/, "typeName"],
  [/^(SV_\w+|numthreads)/, "meta"],
  [/^\d[\w.]*/, "number"],
  [/^\w+(?=\()/, "namespace"],
  [/^\w+/, null],
];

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
  return [parser, syntaxHighlighting(classHighlighter)];
}

export const languages = { llvm: language(llvm, ";"), hlsl: language(hlsl, "//"), none: [] };
