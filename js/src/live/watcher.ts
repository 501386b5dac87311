import { type FSWatcher, watch } from "node:fs";
import { dirname, join } from "node:path";
import { systemCode } from "../errors.js";
import { isWithin } from "../project/paths.js";
import type { Store } from "../project/store.js";

/** Tells of changes in the folders under `root` that a check has looked into, and so never watches `node_modules`. */
export class Watcher {
  private readonly watchers = new Map<string, FSWatcher | undefined>();
  /** Why some folder is not watched, such as the system's limit. */
  failure: Error | undefined;

  constructor(
    private readonly root: string,
    private readonly onChange: (path: string) => void,
  ) {}

  /** Each folder is watched before it is read, so that no change falls between the two. */
  observing(store: Store): Store {
    return {
      ...store,
      kind: (path) => {
        this.add(dirname(path));
        return store.kind(path);
      },
      children: (folder) => {
        this.add(folder);
        return store.children(folder);
      },
    };
  }

  /** Stops watching at and under `path`. */
  close(path = this.root): void {
    for (const [folder, watcher] of this.watchers) {
      if (!isWithin(folder, path)) continue;
      watcher?.close();
      this.watchers.delete(folder);
    }
  }

  private add(folder: string): void {
    if (this.watchers.has(folder) || !isWithin(folder, this.root)) return;
    this.watchers.set(folder, undefined);
    try {
      const watcher = watch(folder, (event, name) => this.changed(join(folder, name ?? ""), event));
      this.watchers.set(
        folder,
        watcher.on("error", () => this.changed(folder, "rename")),
      );
    } catch (error) {
      // What cannot be read is reported by the check.
      if (!["ENOENT", "EACCES", "EPERM"].includes(systemCode(error) ?? "")) this.failure ??= error as Error;
    }
  }

  private changed(path: string, event: string): void {
    // A watcher stays with its folder when another takes the name. The next check starts a new one.
    if (event === "rename" && this.watchers.has(path)) this.close(path);
    this.onChange(path);
  }
}
