// Sets up what is missing, and runs every check. A failed one does not stop the others.

import { readdirSync } from "node:fs";
import { join } from "node:path";
import { attempt, fail, ROOT, shown } from "./shell.js";
import { rustFiles } from "./sources.js";
import { actionlint, browsers, javascript, neovim, preCommit, pythonLinters, rust, WASM_TARGET } from "./toolchain.js";

const hostTests = readdirSync(join(ROOT, "tests/hosts"))
  .filter((name) => name.endsWith(".test.js"))
  .map((name) => `tests/hosts/${name}`);

const CHECKS = [
  ["rustfmt", "--check", ...rustFiles()],
  ["biome", "ci", "--error-on-warnings"],
  ["tsc", "--project", "js"],
  ["ruff", "check"],
  ["ruff", "format", "--check"],
  [
    "mypy",
    "--strict",
    "--ignore-missing-imports",
    "--disable-error-code=import-untyped",
    "--cache-dir=target/mypy",
    "js/src/learn/ansible",
    "pkg-config",
  ],
  ["cargo", "clippy", "--locked", "--workspace", "--all-targets", "--", "-D", "warnings"],
  ["cargo", "clippy", "--locked", "-p", "preapply-wasm", "--target", WASM_TARGET, "--", "-D", "warnings"],
  ["cargo", "test", "--locked", "--workspace", "--no-fail-fast"],
  ["cargo", "test", "--locked", "--target", WASM_TARGET, "--test", "wasm"],
  ["node", "--test", "--test-concurrency=2", ...hostTests],
];

for (const setUp of [rust, javascript, preCommit, pythonLinters, actionlint, browsers, neovim]) setUp();
const failed = CHECKS.filter((check) => !attempt(...check));
if (failed.length > 0) fail(`these checks failed:\n${failed.map((check) => `  ${shown(check)}`).join("\n")}`);
