// The project as an earlier commit had it, for `--staged` and `--since`.

import { basename, dirname, join } from "node:path";
import { UsageError } from "../errors.js";
import type { Config } from "../types.js";
import { git, gitRecords, KIND_OF_MODE, Objects } from "./git.js";
import { GitIndex } from "./git-index.js";
import { type Project, workTreeOf } from "./project.js";
import { disk, type Kind, type Store } from "./store.js";

const ABSENT = "000000";

/** A path in the project, and its mode and object id as they were. */
type Difference = [path: string, mode: string, id: string];

/** A store with some differences undone. */
class Earlier extends Objects implements Store {
  /** By folder and name. No kind stands for what was not there. */
  private readonly entries = new Map<string, Map<string, Kind | undefined>>();

  constructor(root: string, base: Store, differences: Difference[]) {
    super(root, base);
    for (const [name, mode, id] of differences) {
      const path = join(root, name);
      if (mode === ABSENT && this.entries.get(dirname(path))?.has(basename(path))) continue;
      this.set(path, mode === ABSENT ? undefined : (KIND_OF_MODE[mode] ?? "file"));
      if (mode !== ABSENT) this.ids.set(path, id);
    }
  }

  kind(path: string): Kind | undefined {
    const entries = this.entries.get(dirname(path));
    return entries?.has(basename(path)) ? entries.get(basename(path)) : this.base.kind(path);
  }

  children(folder: string): [string, Kind][] {
    const now = this.base.kind(folder) === "folder" ? this.base.children(folder) : [];
    const then = new Map([...now, ...(this.entries.get(folder) ?? [])]);
    return [...then].flatMap(([name, kind]): [string, Kind][] => (kind ? [[name, kind]] : []));
  }

  private set(path: string, kind: Kind | undefined): void {
    const folder = dirname(path);
    this.entries.set(folder, (this.entries.get(folder) ?? new Map()).set(basename(path), kind));
    if (kind && folder !== this.root) this.set(folder, "folder");
  }
}

function differences(root: string, command: string, against: string): Difference[] {
  const records = gitRecords(root, command, "--raw", "--no-abbrev", "--no-renames", against);
  return records.flatMap((record, index): Difference[] => {
    const [mode = "", , id = ""] = record.slice(1).split(" ");
    const path = records[index + 1];
    // A submodule is checked as it is on disk.
    return index % 2 === 0 && path && KIND_OF_MODE[mode] !== "other" ? [[path, mode, id]] : [];
  });
}

function repositoryOf({ root }: Project, option: string): string {
  if (workTreeOf(root) !== root) throw new UsageError(`${option} works only inside a git repository`);
  return root;
}

/** The index, and what the staged change was made to: the whole commit, or its part under the targets. */
export function staged(project: Project, isWholeCommit: boolean): Config {
  const root = repositoryOf(project, "--staged");
  const changes = differences(root, "diff", "--cached");
  if (changes.length === 0) return { files: {} };
  const index = new GitIndex(root, (path) => project.boundary.touchesNamed(path));
  const change = { before: project.config(new Earlier(root, index, changes)).fs, paths: changes.map(([path]) => path) };
  return { ...project.config(index), ...(isWholeCommit && { targets: ["."] }), change };
}

/** The files on disk, and those of a commit. */
export function since(project: Project, revision: string, option: string): Config {
  const root = repositoryOf(project, option);
  const added = gitRecords(root, "ls-files", "--others", "--exclude-standard");
  const changes = [
    ...differences(root, "diff-index", commitOf(root, revision, option)),
    ...added.map((path): Difference => [path.replace(/\/$/, ""), ABSENT, ""]),
  ];
  return { ...project.config(), since: project.config(new Earlier(root, disk, changes)).fs };
}

function commitOf(root: string, revision: string, option: string): string {
  try {
    return git(root, "rev-parse", "--verify", "--end-of-options", `${revision}^{commit}`).toString().trim();
  } catch {
    throw new UsageError(`${option}: git has no commit "${revision}"; a shallow clone must fetch it first`);
  }
}
