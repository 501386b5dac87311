import type { Text } from "@codemirror/state";
import type { Position, Range } from "../../../src/types.js";

function offsetOf(text: Text, { line, column }: Position): number {
  if (line > text.lines) return text.length;
  const { from, to } = text.line(line);
  const byteOrderMark = line === 1 && text.sliceString(0, 1) === "\ufeff" ? 1 : 0;
  return Math.min(from + byteOrderMark + column - 1, to);
}

export function spanOf(text: Text, { start, end }: Range): { from: number; to: number } {
  return { from: offsetOf(text, start), to: offsetOf(text, end) };
}

export function positionOf(text: Text, offset: number): Position {
  const { number: line } = text.lineAt(offset);
  return { line, column: Math.max(offset - offsetOf(text, { line, column: 1 }), 0) + 1 };
}
