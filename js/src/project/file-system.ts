import { basename, dirname, join, resolve, sep } from "node:path";
import type { Entry, FileSystem, Unreadable } from "../types.js";
import type { Boundary } from "./boundary.js";
import { IgnoreFiles } from "./ignored.js";
import { isWithin, way } from "./paths.js";
import type { Kind, Store } from "./store.js";

const SOURCE_BYTES = 16 * 1024 * 1024;
/** Provider schemas and other exports are far larger than any source file. */
const EXPORT_BYTES = 256 * 1024 * 1024;
const LINKS_IN_A_CHAIN = 40;
const SUBMODULE_PATH = /^[ \t]*path[ \t]*=(.+)$/gm;

const MISSING: Unreadable = { unreadable: "missing" };
const REFUSED: Unreadable = { unreadable: "refused" };

/** Where a path leads once its symlinks are resolved. It has no kind if nothing is there. */
interface Place {
  path: string;
  kind: Kind | undefined;
}

/** The core's view of a store: confined, with symlinks resolved. What throws here, the core takes as refused. */
export class ConfinedFileSystem implements FileSystem {
  private readonly places = new Map<string, Place>();
  private readonly ignoreFiles: IgnoreFiles;
  private absentSubmodules: string[] | undefined;

  constructor(
    private readonly root: string,
    private readonly boundary: Boundary,
    private readonly store: Store,
  ) {
    this.ignoreFiles = new IgnoreFiles(root, (file) => this.textOrNothing(file));
  }

  read(file: string): string | Unreadable {
    const { path, kind } = this.locate(resolve(this.root, file));
    if (!this.boundary.allows(path)) return REFUSED;
    if (kind === undefined) return this.absence(path, false);
    return kind === "file" ? this.text(path) : REFUSED;
  }

  list(folder: string): Entry[] | Unreadable {
    const { path, kind } = this.locate(resolve(this.root, folder));
    if (!this.boundary.allows(path)) return this.waysToAreas(path);
    if (kind === undefined) return this.absence(path, true);
    if (kind !== "folder") return kind === "file" ? MISSING : REFUSED;
    const children = this.store.children(path);
    if (children.length === 0 && this.isInAbsentSubmodule(path)) return REFUSED;
    return children.map(([name, kind]) => this.entry(path, name, kind));
  }

  /** A folder between the root and the areas shows nothing but the ways to them. */
  private waysToAreas(folder: string): Entry[] | Unreadable {
    if (!isWithin(folder, this.root) || !this.boundary.leadsToArea(folder)) return REFUSED;
    const names = this.store.children(folder).map(([name]) => name);
    return names
      .filter((name) => this.boundary.leadsToArea(join(folder, name)))
      .map((name) => ({ name, kind: "folder" }));
  }

  private entry(folder: string, name: string, kind: Kind): Entry {
    const path = folder.endsWith(sep) ? folder + name : folder + sep + name;
    if (kind !== "link") this.places.set(path, { path, kind });
    const target = this.locate(path);
    const entry: Entry = { name, kind: target.kind === "folder" ? "folder" : "file" };
    const isServed = kind === "link" && target.kind !== "other" && this.boundary.allows(target.path);
    return isServed ? { ...entry, target: way(this.root, target.path) } : entry;
  }

  private text(path: string): string | Unreadable {
    const isExport = this.boundary.isNamed(path) || /(?<!\.tf|\.tfvars|\.tofu)\.json$/.test(path);
    if (this.store.size(path) > (isExport ? EXPORT_BYTES : SOURCE_BYTES)) return { unreadable: "too_large" };
    return this.store.text(path);
  }

  /** What git ignores is made or fetched before a real run, so its absence proves nothing. */
  private absence(path: string, isFolder: boolean): Unreadable {
    return this.ignoreFiles.ignores(path, isFolder) || this.isInAbsentSubmodule(path) ? REFUSED : MISSING;
  }

  private isInAbsentSubmodule(path: string): boolean {
    this.absentSubmodules ??= [...this.textOrNothing(join(this.root, ".gitmodules")).matchAll(SUBMODULE_PATH)]
      .map(([, folder = ""]) => join(this.root, folder.trim()))
      .filter((folder) => this.locate(join(folder, ".git")).kind === undefined);
    return this.absentSubmodules.some((folder) => isWithin(path, folder));
  }

  private textOrNothing(file: string): string {
    const { path, kind } = this.locate(file);
    const text = kind === "file" && this.boundary.allows(path) ? this.text(path) : "";
    return typeof text === "string" ? text : "";
  }

  private locate(path: string, links = 0): Place {
    const place = this.places.get(path) ?? this.step(path, links);
    this.places.set(path, place);
    return place;
  }

  private step(asked: string, links: number): Place {
    if (dirname(asked) === asked) return { path: asked, kind: "folder" };
    const parent = this.locate(dirname(asked), links);
    const path = join(parent.path, basename(asked));
    if (parent.kind !== "folder") return { path, kind: parent.kind === "other" ? "other" : undefined };
    const kind = this.store.kind(path);
    if (kind !== "link") return { path, kind };
    const isLoop = links >= LINKS_IN_A_CHAIN;
    const target = isLoop ? undefined : this.locate(resolve(parent.path, this.store.linkText(path)), links + 1);
    // A dangling link says that something belongs there.
    return target?.kind ? target : { path, kind: "other" };
  }
}
