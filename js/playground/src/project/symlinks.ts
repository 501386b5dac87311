// Browsers leave symbolic links out of a folder, without a sign. This tells from the findings where one must have been.

import type { Diagnostic } from "../../../src/types.js";
import { folderOf, type Project } from "./project.js";

export const UNDECLARED = "reference-undeclared";

const HEADER = /^(variable|module|resource|data)\s+"?([\w-]+)"?(?:\s+"?([\w-]+)"?)?\s*\{/gm;
const LOCALS = /^locals\s*\{(.*\}|[\s\S]*?^\})/gm;
const PREFIXES: Record<string, string> = { variable: "var.", module: "module.", data: "data.", resource: "" };

/** What a file declares, as a reference spells it. */
function namesIn(text: string): string[] {
  const blocks = Array.from(
    text.matchAll(HEADER),
    ([, kind = "", first, second]) => PREFIXES[kind] + [first, second].filter(Boolean).join("."),
  );
  const locals = Array.from(text.matchAll(LOCALS), ([, body = ""]) => [...body.matchAll(/^ {0,4}([\w-]+)\s*=/gm)]);
  return [...blocks, ...locals.flat().map(([, name]) => `local.${name}`)];
}

/**
 * The paths at which a link would explain undeclared names. The file that it would lead to declares some of them and
 * nothing that the folder has already, and no file of the folder has its name.
 */
export function lostLinks({ files, unread }: Project, findings: Diagnostic[]): string[] {
  const undeclared = findings.filter(({ rule }) => rule === UNDECLARED);
  if (undeclared.length === 0) return [];
  const texts = new Map(files);
  const code = files
    .filter(([path]) => /\.(tf|tofu)$/.test(path))
    .map(([path, text]) => ({ path, folder: folderOf(path), names: namesIn(text) }));
  const written = ({ file, range: { start, end } }: Diagnostic) =>
    texts
      .get(file)
      ?.split("\n", start.line)
      .at(-1)
      ?.slice(start.column - 1, end.column - 1);

  return [...new Set(undeclared.map(({ file }) => folderOf(file)))].flatMap((folder) => {
    const missing = new Set(undeclared.filter(({ file }) => folderOf(file) === folder).map(written));
    const own = new Set(code.filter((file) => file.folder === folder).flatMap(({ names }) => names));
    const fitting = code.filter(
      ({ names }) => names.some((name) => missing.has(name)) && !names.some((name) => own.has(name)),
    );
    const paths = fitting.map((target) => folder + target.path.slice(target.folder.length));
    return [...new Set(paths)].filter((path) => !texts.has(path) && !unread.includes(path));
  });
}
