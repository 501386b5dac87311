// Applies a finding's fix as one step, and takes it back as one, however many files it touches.

import { isolateHistory, undo, undoDepth } from "@codemirror/commands";
import type { ChangeSet, EditorState } from "@codemirror/state";
import type { Fix } from "../../../src/types.js";
import { spanOf } from "./positions.js";
import type { Workspace } from "./workspace.js";

/** Whole lines of one file, before and after a fix. */
export interface Hunk {
  file: string;
  removed: string[];
  added: string[];
}

export class Fixes {
  /** For each fix, the state that it left each of its files in. */
  private readonly applied: Map<string, EditorState>[] = [];

  constructor(private readonly workspace: Workspace) {
    workspace.on("load", () => this.applied.splice(0));
  }

  preview(fix: Fix): Hunk[] {
    return Array.from(this.changesOf(fix), ([file, changes]) => {
      const { doc } = this.workspace.stateOf(file);
      return { file, ...difference(doc.toJSON(), changes.apply(doc).toJSON()) };
    });
  }

  apply(fix: Fix): void {
    // It is on the list before the last file changes, as that is when the page asks what can be undone.
    const states = new Map<string, EditorState>();
    this.applied.push(states);
    for (const [file, changes] of this.changesOf(fix)) {
      const transaction = this.workspace.stateOf(file).update({ changes, annotations: isolateHistory.of("full") });
      states.set(file, transaction.state);
      this.workspace.dispatch(file, transaction);
      changes.iterChangedRanges((_from, _to, from, to) => this.workspace.select(file, from, to));
    }
  }

  /** The files of the latest fix, if it is still the last change to each of them. */
  get undoable(): string[] {
    const states = [...(this.applied.at(-1) ?? [])];
    const isLast = ([file, after]: [string, EditorState]) => {
      const now = this.workspace.has(file) && this.workspace.stateOf(file);
      return now && undoDepth(now) === undoDepth(after) && now.doc.eq(after.doc);
    };
    return states.every(isLast) ? states.map(([file]) => file) : [];
  }

  undo(): void {
    const files = this.undoable;
    if (files.length > 0) this.applied.pop();
    for (const file of files) {
      undo({ state: this.workspace.stateOf(file), dispatch: (change) => this.workspace.dispatch(file, change) });
    }
  }

  private changesOf({ edits }: Fix): Map<string, ChangeSet> {
    const changesTo = (file: string) => {
      const state = this.workspace.stateOf(file);
      const own = edits.filter((edit) => edit.file === file);
      return state.changes(own.map(({ range, text }) => ({ ...spanOf(state.doc, range), insert: text })));
    };
    return new Map(Array.from(new Set(edits.map(({ file }) => file)), (file) => [file, changesTo(file)]));
  }
}

/** The lines that one side has and the other lacks, between the first and the last that differ. */
function difference(before: string[], after: string[]): Omit<Hunk, "file"> {
  const shortest = Math.min(before.length, after.length);
  let [head, tail] = [0, 0];
  while (head < shortest && before[head] === after[head]) head += 1;
  while (head + tail < shortest && before.at(-1 - tail) === after.at(-1 - tail)) tail += 1;
  const added = after.slice(head, after.length - tail);
  const removed = before.slice(head, before.length - tail).filter((line) => {
    const kept = added.indexOf(line);
    if (kept >= 0) added.splice(kept, 1);
    return kept < 0;
  });
  return { removed, added };
}
