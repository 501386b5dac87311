import { existsSync, lstatSync, readFileSync, realpathSync, statSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { UsageError } from "../errors.js";
import { ancestors, isWithin } from "./paths.js";

/** How every baseline starts, even one that a merge has left with conflicts. An empty file holds nothing to lose. */
const START = /^\s*(\{\s*"version":\s*\d+,\s*"findings":|$)/;

/** Throws unless a baseline may be written to `file`, which may only replace another. */
export function guardBaselineFile(file: string, projectRoot: string): void {
  const path = resolve(realpathSync.native("."), file);
  const real = realpathSync.native(ancestors(path).find((each) => existsSync(each)) ?? dirname(path));
  const isLink = lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink();
  // Where a link in the project leads was the choice of whoever committed it.
  if (isWithin(path, projectRoot) && (!isWithin(real, projectRoot) || (isLink && !existsSync(path)))) {
    throw new UsageError(`cannot write ${file}: it is linked to outside the project, or to nothing`);
  }
  if (statSync(path, { throwIfNoEntry: false })?.isFile() && !START.test(readFileSync(path, "utf8"))) {
    throw new UsageError(`cannot write ${file}: it exists, and is not a baseline`);
  }
}
