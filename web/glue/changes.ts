// Turns one text into another by small changes. That keeps the scroll position, and the lines that need not be drawn again.
import type { ChangeSpec } from "@codemirror/state";

/** More changes than this cost more than one that spans them all. */
const mostChanges = 100;

/** Replaces all between the first difference and the last. `old` starts at `offset` in the document. */
function span(old: string, text: string, offset: number): ChangeSpec {
  const most = Math.min(old.length, text.length);
  let head = 0;
  while (head < most && old[head] === text[head]) head++;
  let tail = 0;
  while (tail < most - head && old[old.length - 1 - tail] === text[text.length - 1 - tail]) tail++;
  return { from: offset + head, to: offset + old.length - tail, insert: text.slice(head, text.length - tail) };
}

/** An edit of the input often changes a few lines that are far apart: in the header, the code and the metadata. */
export function changesBetween(old: string, text: string): ChangeSpec {
  const oldLines = old.split("\n");
  const lines = text.split("\n");
  if (oldLines.length !== lines.length) return span(old, text, 0);
  const changes: ChangeSpec[] = [];
  let offset = 0;
  for (const [i, oldLine] of oldLines.entries()) {
    if (oldLine !== lines[i]) changes.push(span(oldLine, lines[i]!, offset));
    if (changes.length > mostChanges) return span(old, text, 0);
    offset += oldLine.length + 1;
  }
  return changes;
}
