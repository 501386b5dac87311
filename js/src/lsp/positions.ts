// Both sides count UTF-16 units. The protocol starts at 0, and the core at 1.

import type * as editor from "vscode-languageserver/node";
import type { Position, Range } from "../types.js";

export function fromEditor({ line, character }: editor.Position): Position {
  return { line: line + 1, column: character + 1 };
}

export function toEditor({ start, end }: Range): editor.Range {
  const position = ({ line, column }: Position) => ({ line: line - 1, character: column - 1 });
  return { start: position(start), end: position(end) };
}
