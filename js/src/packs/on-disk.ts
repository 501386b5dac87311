import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { FileSystem, Unreadable } from "../types.js";

const MISSING: Unreadable = { unreadable: "missing" };

/** The packs of the package whose bundles are in `dist`. */
export function packsBeside(dist: string): FileSystem {
  const ifPresent = <T>(way: string, read: (path: string) => T) => {
    const path = join(dist, "../../knowledge/packs", way);
    return existsSync(path) ? read(path) : MISSING;
  };
  return {
    read: (file) => ifPresent(file, (path) => readFileSync(path, "utf8")),
    list: (folder) =>
      ifPresent(folder, (path) =>
        readdirSync(path, { withFileTypes: true }).map((entry) => ({
          name: entry.name,
          kind: entry.isDirectory() ? "folder" : "file",
        })),
      ),
  };
}
