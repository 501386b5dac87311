import ignore from "ignore";
import type { Project } from "./project.js";

/** Gives the test of whether git ignores a path, by the `.gitignore` files among `files`. A folder ends with `/`. */
export function gitIgnores(files: Project["files"]): (path: string) => boolean {
  const lists = files.flatMap(([file, text]) => {
    const folder = file.match(/^(.*\/|)\.gitignore$/)?.[1];
    return folder === undefined ? [] : [{ folder, patterns: ignore().add(text) }];
  });
  const nearestFirst = lists.toSorted((a, b) => b.folder.length - a.folder.length);
  return (path) => {
    const above = nearestFirst.filter(({ folder }) => path.startsWith(folder) && path !== folder);
    const verdicts = above.map(({ folder, patterns }) => patterns.test(path.slice(folder.length)));
    return verdicts.find(({ ignored, unignored }) => ignored || unignored)?.ignored ?? false;
  };
}
