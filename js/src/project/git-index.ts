// The project as the next commit would have it.

import { basename, dirname, join } from "node:path";
import { gitRecords, KIND_OF_MODE, Objects } from "./git.js";
import { ancestors, isWithin } from "./paths.js";
import { disk, type Kind, type Store } from "./store.js";

/**
 * Git's index, and beside it what git ignores, as a run finds that too. A file that is the same on disk is read from
 * there, which saves a process for each.
 */
export class GitIndex extends Objects implements Store {
  private readonly folders = new Map<string, Map<string, Kind>>();
  private readonly ignored = new Set<string>();

  constructor(
    root: string,
    private readonly isNamed: (path: string) => boolean,
  ) {
    super(root, disk);
    this.folders.set(root, new Map());
    const edited = new Set(gitRecords(root, "diff-files", "--name-only"));
    const onlyAnnounced = new Set(gitRecords(root, "diff-files", "--name-only", "--diff-filter=A"));
    for (const record of gitRecords(root, "ls-files", "--stage", "-v")) {
      const [, tag, mode = "", id = "", name = ""] = record.match(/^(.) (\d+) (\w+) \d\t(.*)$/s) ?? [];
      if (onlyAnnounced.has(name)) continue;
      const path = join(root, name);
      const kind = KIND_OF_MODE[mode] ?? "file";
      this.add(path, kind);
      // Under any tag but H, git does not compare the file with the disk.
      if (kind === "link" || tag !== "H" || edited.has(name)) this.ids.set(path, id);
    }
    for (const name of gitRecords(root, "ls-files", "--others", "--ignored", "--exclude-standard", "--directory")) {
      const path = join(root, name.replace(/\/$/, ""));
      this.ignored.add(path);
      if (!this.isIgnored(dirname(path))) this.add(path, disk.kind(path) ?? "other");
    }
  }

  kind(path: string): Kind | undefined {
    if (this.folders.has(path)) return "folder";
    const kind = this.folders.get(dirname(path))?.get(basename(path));
    const isOnDisk = !isWithin(path, this.root) || this.isNamed(path) || this.isIgnored(path);
    return kind ?? (isOnDisk ? disk.kind(path) : undefined);
  }

  children(folder: string): [string, Kind][] {
    return [...(this.folders.get(folder) ?? disk.children(folder))];
  }

  private add(path: string, kind: Kind): void {
    const folder = dirname(path);
    if (!this.folders.has(folder)) this.add(folder, "folder");
    this.folders.set(folder, (this.folders.get(folder) ?? new Map()).set(basename(path), kind));
  }

  private isIgnored(path: string): boolean {
    return ancestors(path).some((above) => this.ignored.has(above));
  }
}
