// What the tools that work on real repositories share.

import { readdirSync } from "node:fs";
import { join, resolve } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";

export const OWN_BUILD = fileURLToPath(new URL("../../js/dist", import.meta.url));

/** The shim of the build in a `js/dist` folder. */
export function load(dist) {
  return import(pathToFileURL(resolve(dist, "node.js")));
}

/** Yields the name of each checkout in `folder`, with that checkout as the working folder. */
export function* eachCheckout(folder) {
  const parent = resolve(folder);
  for (const entry of readdirSync(parent, { withFileTypes: true })) {
    if (entry.isFile()) continue;
    process.chdir(join(parent, entry.name));
    yield entry.name;
  }
}

export function faults(report) {
  return report.diagnostics.filter(({ severity }) => severity !== "note");
}

export function describe({ severity, rule, file, range, message }) {
  return `${severity} ${rule} ${file}:${range.start.line}: ${message}`;
}
