import { readdirSync } from "node:fs";
import { join } from "node:path";
import { rules } from "../../js/dist/node.js";
import { filesUnder } from "../../pkg-config/site.js";
import { ROOT } from "./support.js";

/** The folders of both twins of each case. */
export function twins() {
  const cases = join(ROOT, "tests/cases");
  const names = readdirSync(cases, { recursive: true }).filter((name) => /^[^/]+\/[^/]+\/(bad|good)$/.test(name));
  return names.sort().map((name) => join(cases, name));
}

/** Those, and both twins of each rule's example, as `files`. */
export function samples() {
  const examples = rules().flatMap(({ bad, good }) => [bad, good]);
  return [...twins().map(filesUnder), ...examples].filter((files) => Object.keys(files).length > 0);
}
