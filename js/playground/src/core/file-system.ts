// The core's view of a project. As on disk, a file is only missing when its absence proves something.

import type { Entry, FileSystem, Unreadable } from "../../../src/types.js";
import { gitIgnores } from "../project/ignored.js";
import { isWithin, type Project } from "../project/project.js";

export function fileSystemOf({ files, unread }: Project): FileSystem {
  const texts = new Map(files);
  const folders = foldersOf([...texts.keys(), ...unread]);

  const isIgnored = gitIgnores(files);

  const absence = (path: string, ending = ""): Unreadable => {
    const isUnseen = path.startsWith("/") || ["..", ...unread].some((area) => isWithin(path, area));
    // What git ignores is made or fetched before a real run.
    return { unreadable: isUnseen || isIgnored(path + ending) ? "refused" : "missing" };
  };

  return {
    read: (path) => texts.get(path) ?? (folders.has(path) ? { unreadable: "refused" } : absence(path)),
    list: (path) => {
      const entries = folders.get(path);
      return entries ? Array.from(entries, ([name, kind]) => ({ name, kind })) : absence(path, "/");
    },
  };
}

function foldersOf(paths: string[]): Map<string, Map<string, Entry["kind"]>> {
  const folders = new Map<string, Map<string, Entry["kind"]>>();
  for (const path of paths) {
    path.split("/").forEach((name, depth, parts) => {
      const folder = parts.slice(0, depth).join("/") || ".";
      const entries = folders.get(folder) ?? new Map();
      folders.set(folder, entries.set(name, depth + 1 < parts.length ? "folder" : "file"));
    });
  }
  return folders;
}
