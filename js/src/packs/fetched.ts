// The core cannot wait for a fetch. So a check notes the packs that it lacks, and the page fetches them and checks again.

import type { Entry, FileSystem } from "../types.js";

/** Set by the build: the file of each pack that ships, with its text if the bundle holds it. */
declare const SHIPPED_PACKS: Record<string, string | null>;

const texts = new Map(Object.entries(SHIPPED_PACKS));
const wanted = new Set<string>();

export const fetchedPacks: FileSystem = {
  read(file) {
    if (texts.get(file) === null) wanted.add(file);
    return texts.get(file) ?? { unreadable: texts.has(file) ? "refused" : "missing" };
  },
  list(folder) {
    const ways = [...texts.keys()].flatMap((file) =>
      file.startsWith(`${folder}/`) ? file.slice(folder.length + 1) : [],
    );
    const entry = (way: string): Entry => ({
      name: way.replace(/\/.*/, ""),
      kind: way.includes("/") ? "folder" : "file",
    });
    return ways.map(entry);
  },
};

/** Whether any came. One that cannot be fetched stays a gap, and is tried again after the next check. */
export async function fetchWanted(folder: URL): Promise<boolean> {
  const files = [...wanted];
  wanted.clear();
  const fetchOne = async (file: string) => {
    const response = await fetch(new URL(file.split("/").map(encodeURIComponent).join("/"), folder));
    const text = await response.text();
    // A server may answer with a page of its own for a file that it lacks.
    if (text.startsWith("preapply-pack ")) texts.set(file, text);
  };
  await Promise.allSettled(files.map(fetchOne));
  return files.some((file) => texts.get(file));
}
