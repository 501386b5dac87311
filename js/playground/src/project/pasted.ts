// Code that is pasted over an example has nothing to do with the example's other files.

import { EXAMPLES } from "./examples.js";
import { newProject, type Project } from "./project.js";

const linesOf = (text: string) => text.split("\n").flatMap((line) => (/\w/.test(line) ? [line.trim()] : []));

/** The fragment that the active file of `project` holds, if that is no version of the example that it replaced. */
export function pastedFragment({ title, files, active }: Project): Project | undefined {
  const example = EXAMPLES.find((each) => each.title === title)?.files ?? {};
  const original = example[active];
  // Other files that the user has written in are part of their work.
  if (original === undefined || files.some(([path, text]) => path !== active && text !== example[path]))
    return undefined;
  const text = new Map(files).get(active) ?? "";
  const [old, lines] = [new Set(linesOf(original)), linesOf(text)];
  if (lines.length < 2 || 2 * lines.filter((line) => old.has(line)).length > lines.length) return undefined;
  const isTerraform = /^\s*(resource|data|module|variable|output|provider|locals|terraform)\b.*\{/m.test(text);
  const isAnsible = !isTerraform && /^\s*- (name|hosts):/m.test(text);
  const name = isTerraform ? "main.tf" : isAnsible ? "site.yml" : undefined;
  // Variables and values belong to the example, and an empty example is ready for its own language.
  if (name === undefined || (original === "" && name === active)) return undefined;
  return newProject("Pasted fragment", { [name]: text }, true);
}
