// For the command, the Action and the language server, which own their process and so may tune V8 for a short run.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { setFlagsFromString } from "node:v8";
import { instantiate } from "./core.js";
import { packsBeside } from "./packs/on-disk.js";

/** Each with the last major version of Node in which they are known to work. An unknown flag prints an error. */
const V8_FLAGS: [number, string][] = [
  [24, "--experimental-wasm-compilation-hints"],
  // V8 would check all of the wasm, and optimise more than a short run repays.
  [26, "--wasm-lazy-validation --wasm-tiering-budget=150000000"],
  // Node can hang at exit while another thread compiles JavaScript: https://github.com/nodejs/node/issues/54918
  [26, "--no-concurrent-sparkplug --no-maglev --no-turbofan"],
];

export function loadCore(life: "short" | "lasting" = "short"): void {
  for (const [lastVersion, flags] of life === "short" ? V8_FLAGS : []) {
    if (Number.parseInt(process.versions.node, 10) <= lastVersion) setFlagsFromString(flags);
  }
  instantiate(readFileSync(join(__dirname, "core_bg.wasm")), packsBeside(__dirname));
}
