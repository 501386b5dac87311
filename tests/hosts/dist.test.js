import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { HASH_FILE, hashOfSources } from "../../pkg-config/sources.js";
import { ROOT } from "./support.js";

const read = (path) => readFileSync(join(ROOT, path), "latin1");

test("js/dist is a release build of today's sources", () => {
  const recorded = existsSync(HASH_FILE) && readFileSync(HASH_FILE, "utf8");
  assert.equal(recorded, hashOfSources(), "js/dist is stale: run `npm run dist` and commit the result");
});

test("js/dist holds no path of the machine that built it", () => {
  const files = readdirSync(join(ROOT, "js/dist")).filter((name) => name !== "types");
  for (const path of [ROOT, join(homedir(), ".cargo"), join(homedir(), ".rustup"), "/registry/src/"]) {
    const holders = files.filter((name) => read(`js/dist/${name}`).includes(path));
    assert.deepEqual(holders, [], path);
  }
});

test("the wasm module is under 2.5 MB gzipped", () => {
  const { length } = gzipSync(readFileSync(join(ROOT, "js/dist/core_bg.wasm")));
  assert.ok(length < 2_500_000, `${length} bytes`);
});

test("the wasm module asks for some of its functions to be compiled ahead", () => {
  const module = new WebAssembly.Module(readFileSync(join(ROOT, "js/dist/core_bg.wasm")));
  const hints = new Uint8Array(WebAssembly.Module.customSections(module, "compilationHints")[0]);
  const ahead = hints.filter((hint) => hint !== 0).length;
  assert.ok(ahead > 100 && ahead < hints.length / 2, `${ahead} of ${hints.length}`);
});

test("the crate and the npm package have one version", () => {
  assert.equal(read("Cargo.toml").match(/^version = "(.+)"/m)[1], JSON.parse(read("package.json")).version);
});

test("the lock file leaves the choice of registry to whoever installs", () => {
  assert.doesNotMatch(read("js/package-lock.json"), /"resolved"/);
});
