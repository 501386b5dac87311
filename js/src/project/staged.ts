// The project as the next commit would have it.

import { basename, dirname, join, posix } from "node:path";
import { UsageError } from "../errors.js";
import type { Config } from "../types.js";
import { git, gitRecords } from "./git.js";
import { isWithin } from "./paths.js";
import { type Project, workTreeOf } from "./project.js";
import { disk, type Kind, type Store } from "./store.js";

/** A submodule's content is not in the index. */
const KIND_OF_MODE: Record<string, Kind> = { 120000: "link", 160000: "other" };

/** Git's index. A file that is the same on disk is read from there, which saves a process for each. */
class Index implements Store {
  private readonly folders = new Map<string, Map<string, Kind>>();
  /** The object ids of the files that the disk cannot stand in for. */
  private readonly objects = new Map<string, string>();

  constructor(
    private readonly root: string,
    private readonly isNamed: (path: string) => boolean,
  ) {
    this.folders.set(root, new Map());
    const edited = new Set(gitRecords(root, "diff-files", "--name-only"));
    for (const record of gitRecords(root, "ls-files", "--stage", "-v")) {
      const [, tag, mode = "", id = "", name = ""] = record.match(/^(.) (\d+) (\w+) \d\t(.*)$/s) ?? [];
      const path = join(root, name);
      const kind = KIND_OF_MODE[mode] ?? "file";
      this.add(path, kind);
      // Under any tag but H, git does not compare the file with the disk.
      if (kind === "link" || tag !== "H" || edited.has(name)) this.objects.set(path, id);
    }
  }

  private add(path: string, kind: Kind): void {
    const folder = dirname(path);
    if (!this.folders.has(folder)) this.add(folder, "folder");
    this.folders.set(folder, (this.folders.get(folder) ?? new Map()).set(basename(path), kind));
  }

  kind(path: string): Kind | undefined {
    if (this.folders.has(path)) return "folder";
    const kind = this.folders.get(dirname(path))?.get(basename(path));
    return kind ?? (!isWithin(path, this.root) || this.isNamed(path) ? disk.kind(path) : undefined);
  }

  children(folder: string): [string, Kind][] {
    return [...(this.folders.get(folder) ?? disk.children(folder))];
  }

  linkText(path: string): string {
    return this.objects.has(path) ? this.text(path) : disk.linkText(path);
  }

  size(path: string): number {
    const id = this.objects.get(path);
    return id ? Number(git(this.root, "cat-file", "-s", id)) : disk.size(path);
  }

  text(path: string): string {
    const id = this.objects.get(path);
    return id ? git(this.root, "cat-file", "blob", id).toString() : disk.text(path);
  }
}

/** The index, with what is staged as the targets, if anything is: the whole commit, or its part under the targets. */
export function staged(project: Project, isWholeCommit: boolean): Config | undefined {
  const { root } = project;
  if (workTreeOf(root) !== root) throw new UsageError("--staged works only inside a git repository");
  const config = project.config(new Index(root, (path) => project.boundary.touchesNamed(path)));
  const isAskedFor = (path: string) => config.targets.some((top) => top === "." || `${path}/`.startsWith(`${top}/`));
  const targets = gitRecords(root, "diff", "--cached", "--name-only", "--no-renames")
    .filter((path) => isWholeCommit || isAskedFor(path))
    .map((path) => (posix.basename(path) === ".preapply.hcl" ? posix.dirname(path) : path));
  return targets.length > 0 ? { ...config, targets } : undefined;
}
