import { existsSync, realpathSync, statSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { UsageError } from "../errors.js";
import type { Config } from "../types.js";
import { Boundary } from "./boundary.js";
import { ConfinedFileSystem } from "./file-system.js";
import { ancestors, isWithin, way } from "./paths.js";
import { disk, type Store } from "./store.js";

export function workTreeOf(folder: string): string | undefined {
  return ancestors(folder).find((candidate) => existsSync(join(candidate, ".git")));
}

/** The folders that a run may read, and the translation of the user's paths into the core's. */
export class Project {
  readonly root: string;
  private readonly workingFolder: string;
  private readonly workTree: string | undefined;
  private readonly targets: string[];
  readonly boundary: Boundary;

  constructor(paths: string[], workingFolder = ".") {
    this.workingFolder = realpathSync.native(workingFolder);
    this.workTree = workTreeOf(this.workingFolder);
    const targets = (paths.length > 0 ? paths : ["."]).map((path) => this.find(path));
    const areas = [...new Set(targets.map(({ folder }) => folder))].map((folder) => this.areaOf(folder));
    const root = ancestors(areas[0] ?? this.workingFolder).find((top) => areas.every((area) => isWithin(area, top)));
    if (root === undefined) throw new UsageError("the paths must be on one drive");
    this.root = root;
    this.targets = targets.map(({ path }) => way(root, path));
    this.boundary = new Boundary([...new Set(areas)]);
  }

  config(store: Store = disk): Config & Required<Pick<Config, "fs" | "targets">> {
    const fs = new ConfinedFileSystem(this.root, this.boundary, store);
    const view = isWithin(this.workingFolder, this.root)
      ? { working_folder: way(this.root, this.workingFolder) }
      : { path_prefix: way(this.workingFolder, this.root) };
    return { fs, targets: this.targets, ...view };
  }

  /** Lets the core read a file that the user named in an option, and gives its path in the project. */
  admit(given: string): string {
    const { path } = this.find(given);
    if (statSync(path).isFIFO()) throw new UsageError(`${given} is a pipe: save its content to a file first`);
    // Where a link in the work tree leads was the choice of whoever committed it.
    const admitted = this.workTree && isWithin(path, this.workTree) ? path : realpathSync.native(path);
    this.boundary.admit(admitted);
    return way(this.root, admitted);
  }

  /** Resolves the symlinks of folders only, since a linked file belongs to the link's folder. */
  private find(given: string): { path: string; folder: string } {
    const asked = resolve(this.workingFolder, given);
    if (given === "" || !existsSync(asked)) throw new UsageError(`${given || '""'}: no such file or folder`);
    const isFolder = statSync(asked).isDirectory();
    const folder = realpathSync.native(isFolder ? asked : dirname(asked));
    if (this.workTree && isWithin(asked, this.workTree) && !isWithin(folder, this.workTree)) {
      throw new UsageError(`${given} is linked to outside the repository: give the real path if you mean it`);
    }
    return { path: isFolder ? folder : join(folder, basename(asked)), folder };
  }

  private areaOf(folder: string): string {
    if (this.workTree && isWithin(folder, this.workTree)) return this.workTree;
    return workTreeOf(folder) ?? (isWithin(folder, this.workingFolder) ? this.workingFolder : folder);
  }
}
