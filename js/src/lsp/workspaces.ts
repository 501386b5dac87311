// The folders that an editor has open, each a live project, and the unsaved texts in them.

import { existsSync, realpathSync } from "node:fs";
import { basename, dirname, join, relative, resolve } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { describe } from "../errors.js";
import { LiveProject } from "../live/live-project.js";
import { withUnsaved } from "../live/unsaved.js";
import { isWithin } from "../project/paths.js";
import { Project } from "../project/project.js";
import { disk } from "../project/store.js";
import type { Diagnostic, Evaluated, NotChecked, Position } from "../types.js";

/** The last check of one folder. Its paths are relative to that folder. */
export interface Outcome {
  findings: Diagnostic[];
  gaps: NotChecked[];
  /** Why nothing, or not everything, was checked. */
  failure?: string;
  uriOf(file: string): string;
}

interface Workspace {
  live: LiveProject;
  /** The folder as the editor names it, which may be through a symbolic link. */
  named: string;
  /** False if it is checked only because a file in it is open. */
  isLasting: boolean;
  outcome?: Outcome;
}

/** A file need not be saved yet. */
function realPath(path: string): string {
  if (existsSync(path)) return realpathSync.native(path);
  return dirname(path) === path ? path : join(realPath(dirname(path)), basename(path));
}

const pathOf = (uri: string) => (uri.startsWith("file:") ? fileURLToPath(uri) : undefined);

export class Workspaces {
  /** All keys are real paths. */
  private readonly all = new Map<string, Workspace>();
  private readonly texts = new Map<string, string>();
  private readonly uris = new Map<string, string>();

  constructor(private readonly onChange: () => void) {}

  add(uri: string, isLasting = true): void {
    const named = pathOf(uri);
    if (named === undefined || !existsSync(named)) return;
    const folder = realPath(named);
    const changed = () => {
      workspace.outcome = undefined;
      this.onChange();
    };
    const live = new LiveProject(new Project([], folder), {}, changed, withUnsaved(disk, this.texts));
    const workspace: Workspace = { live, named, isLasting };
    this.drop(folder);
    this.all.set(folder, workspace);
  }

  remove(uri: string): void {
    const named = pathOf(uri);
    if (named !== undefined) this.drop(realPath(named));
  }

  edit(uri: string, text: string): void {
    const named = pathOf(uri);
    if (named === undefined) return;
    const path = realPath(named);
    // Beside a stray YAML file may lie a whole home folder.
    const isCode = /\.(tf|tofu|tfvars|hcl)$/.test(path) || /^\s*(- )?hosts:/m.test(text);
    if (isCode && !this.holding(path)) this.add(pathToFileURL(dirname(named)).href, false);
    this.texts.set(path, text);
    this.uris.set(path, uri);
    this.changed(path);
  }

  close(uri: string): void {
    const [path] = [...this.uris].find(([, open]) => open === uri) ?? [];
    if (path === undefined) return;
    this.texts.delete(path);
    this.uris.delete(path);
    this.changed(path);
    for (const [folder, { isLasting }] of this.all) {
      if (!isLasting && ![...this.texts.keys()].some((open) => isWithin(open, folder))) this.drop(folder);
    }
  }

  /** Checks the folders in which something has changed, and gives the outcomes of all. */
  check(): Outcome[] {
    return Array.from(this.all, ([folder, workspace]) => {
      workspace.outcome ??= this.outcomeOf(folder, workspace);
      return workspace.outcome;
    });
  }

  /** What cannot be checked has no values, and `check` says why. */
  values(uri: string, at?: Position): Evaluated[] {
    const path = realPath(pathOf(uri) ?? "");
    const workspace = this.uris.has(path) ? this.holding(path) : undefined;
    return workspace?.outcome?.failure === undefined ? (workspace?.live.values(path, at) ?? []) : [];
  }

  private outcomeOf(folder: string, { live, named }: Workspace): Outcome {
    const uriOf = (file: string) => {
      const path = resolve(folder, file);
      return (
        this.uris.get(path) ?? pathToFileURL(isWithin(path, folder) ? join(named, relative(folder, path)) : path).href
      );
    };
    try {
      const { diagnostics, not_checked } = live.check();
      const { failure } = live.watcher;
      const unwatched = failure ? [{ kind: "not-watched", file: ".", message: describe(failure) }] : [];
      return { findings: diagnostics, gaps: [...not_checked, ...unwatched], uriOf };
    } catch (error) {
      return { findings: [], gaps: [], failure: describe(error), uriOf };
    }
  }

  private holding(path: string): Workspace | undefined {
    return [...this.all].find(([folder]) => isWithin(path, folder))?.[1];
  }

  private changed(path: string): void {
    for (const { live } of this.all.values()) if (isWithin(path, live.project.root)) live.changed(path);
  }

  private drop(folder: string): void {
    this.all.get(folder)?.live.close();
    this.all.delete(folder);
    this.onChange();
  }
}
