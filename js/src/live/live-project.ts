import { basename } from "node:path";
import { core } from "../core.js";
import { way } from "../project/paths.js";
import type { Project } from "../project/project.js";
import { disk, type Store } from "../project/store.js";
import type { Config, Evaluated, Position, Report } from "../types.js";
import { Watcher } from "./watcher.js";

/** The shim reads these by itself, so the core does not know what rests on them. */
const OF_THE_SHIM = [".gitignore", ".gitmodules"];

/** A project that is checked again and again. It follows the disk, and each check redoes only what a change touched. */
export class LiveProject {
  readonly watcher: Watcher;
  private readonly checker = core.createChecker();
  private readonly store: Store;
  private changes: Set<string> | undefined;

  constructor(
    readonly project: Project,
    private readonly options: Config,
    private readonly onChange: () => void,
    store = disk,
  ) {
    this.watcher = new Watcher(project.root, (path) => this.changed(path));
    this.store = this.watcher.observing(store);
  }

  changed(path: string): void {
    if (OF_THE_SHIM.includes(basename(path))) this.changes = undefined;
    this.changes?.add(way(this.project.root, path));
    this.onChange();
  }

  check(): Report {
    return this.checker.validate(...this.state());
  }

  values(path: string, at?: Position): Evaluated[] {
    const [config, changes] = this.state();
    return this.checker.values(config, { file: way(this.project.root, path), at }, changes);
  }

  close(): void {
    this.watcher.close();
    this.checker.free();
  }

  /** The files as they are now, and the paths that have changed since the checker was last called. */
  private state(): [Config, string[] | undefined] {
    const changes = this.changes && [...this.changes];
    this.changes = new Set();
    return [{ ...this.project.config(this.store), ...this.options }, changes];
  }
}
