import { basename, dirname } from "node:path";
import type { Store } from "../project/store.js";

/** `store` with the texts that an editor has open, by their paths, in the place of the saved ones. */
export function withUnsaved(store: Store, texts: ReadonlyMap<string, string>): Store {
  return {
    ...store,
    kind: (path) => store.kind(path) ?? (texts.has(path) ? "file" : undefined),
    size: (path) => texts.get(path)?.length ?? store.size(path),
    text: (path) => texts.get(path) ?? store.text(path),
    children(folder) {
      const children = new Map(store.children(folder));
      for (const path of texts.keys()) {
        if (dirname(path) === folder && !children.has(basename(path))) children.set(basename(path), "file");
      }
      return [...children];
    },
  };
}
