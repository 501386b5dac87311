// js/dist is committed, so it records which sources it was built from.

import { createHash } from "node:crypto";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "./shell.js";

export const HASH_FILE = join(ROOT, "js/dist/sources.sha256");

const SOURCES = [
  ".cargo/config.toml",
  "Cargo.lock",
  "Cargo.toml",
  "js/package-lock.json",
  "js/src",
  "js/tsconfig.json",
  "knowledge/packs",
  "package.json",
  "knowledge/modules.hcl",
  "knowledge/rules",
  "pkg-config/build.js",
  "pkg-config/hints.js",
  "pkg-config/typical-project",
  "src",
];

function filesIn(path) {
  if (statSync(join(ROOT, path)).isFile()) return [path];
  const names = readdirSync(join(ROOT, path)).filter((name) => !name.startsWith("."));
  return names.sort().flatMap((name) => filesIn(`${path}/${name}`));
}

/** `cargo fmt` would miss the rules, whose modules a macro declares. */
export const rustFiles = () => ["src", "tests", "pkg-config"].flatMap(filesIn).filter((file) => file.endsWith(".rs"));

export function hashOfSources() {
  const hash = createHash("sha256");
  for (const file of SOURCES.flatMap(filesIn)) hash.update(`\0${file}\0`).update(readFileSync(join(ROOT, file)));
  return `${hash.digest("hex")}\n`;
}
