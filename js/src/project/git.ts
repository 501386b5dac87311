import { spawnSync } from "node:child_process";
import { UsageError } from "../errors.js";
import type { Kind, Store } from "./store.js";

export function git(folder: string, ...args: string[]): Buffer {
  const { error, status, stdout, stderr } = spawnSync("git", args, { cwd: folder, maxBuffer: Infinity });
  if (error) throw new UsageError(`git could not be run: ${error.message}`);
  if (status !== 0) throw new UsageError(`git: ${stderr.toString().split("\n")[0]}`);
  return stdout;
}

/** The records that a git command prints with `-z`. */
export function gitRecords(folder: string, command: string, ...args: string[]): string[] {
  return git(folder, command, "-z", ...args)
    .toString()
    .split("\0")
    .slice(0, -1);
}

/** A submodule's content is in no commit of the project's. Any other mode is that of a file. */
export const KIND_OF_MODE: Record<string, Kind> = { 120000: "link", 160000: "other" };

/** The contents of a store whose files are those of `base`, but for some that git keeps. */
export class Objects {
  protected readonly ids = new Map<string, string>();

  constructor(
    protected readonly root: string,
    protected readonly base: Store,
  ) {}

  linkText(path: string): string {
    return this.ids.has(path) ? this.text(path) : this.base.linkText(path);
  }

  size(path: string): number {
    const id = this.ids.get(path);
    return id ? Number(git(this.root, "cat-file", "-s", id)) : this.base.size(path);
  }

  text(path: string): string {
    const id = this.ids.get(path);
    return id ? git(this.root, "cat-file", "blob", id).toString() : this.base.text(path);
  }
}
