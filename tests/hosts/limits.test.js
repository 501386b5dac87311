import assert from "node:assert/strict";
import { test } from "node:test";
import { LARGE, MISTYPED, PAST_A_LIMIT } from "./hard-inputs.js";
import { MANY_FAULTS } from "./many-faults.js";
import { CLI, FAULTY, Folder } from "./support.js";

const WASM_MEBIBYTES = 600;
const JAVASCRIPT_MEBIBYTES = 256;
const WASM_PAGES_A_MEBIBYTE = 16;
/** This catches a hang. Speed is the benchmark's business. */
const TIMEOUT_MS = 120_000;

/** Checks `files`, and a faulty root after them, in a process whose memory is capped. */
function checkCapped(files, mebibytes = WASM_MEBIBYTES) {
  const project = new Folder({ "next/main.tf": FAULTY });
  project.into("hard").write(files);
  const caps = [
    `--wasm-max-mem-pages=${mebibytes * WASM_PAGES_A_MEBIBYTE}`,
    `--max-old-space-size=${JAVASCRIPT_MEBIBYTES}`,
  ];
  return project.run(process.execPath, [...caps, CLI, "--format", "json"], { timeout: TIMEOUT_MS });
}

/** The rules that `files` break. The root after them must still be checked. */
function brokenRules(files) {
  const { stdout, stderr } = checkCapped(files);
  assert.equal(stderr, "");
  const { diagnostics } = JSON.parse(stdout);
  assert.equal(diagnostics.pop().file, "next/main.tf");
  return diagnostics.map(({ rule }) => rule);
}

function testEach(inputs, outcome, expected) {
  for (const [name, files] of Object.entries(inputs)) {
    test(`${name}: ${outcome}`, () => assert.deepEqual(brokenRules(files()), expected));
  }
}

testEach(PAST_A_LIMIT, "is past a limit", ["limit-exceeded"]);
testEach(MISTYPED, "a typo within is a syntax error", ["syntax-error"]);
testEach(LARGE, "has no fault", []);

for (const [name, [rule, files]] of Object.entries(MANY_FAULTS)) {
  test(`10,000 ${name}: gives ${rule}`, () => assert.deepEqual(new Set(brokenRules(files(10_000))), new Set([rule])));
}

test("under a cap that is too low, a large input ends the run and a small one does not", () => {
  const mebibytes = 80;
  assert.equal(checkCapped({}, mebibytes).status, 1);
  const { status, stdout, stderr } = checkCapped(LARGE["the most instances"](), mebibytes);
  assert.deepEqual({ status, stdout }, { status: 2, stdout: "" });
  assert.match(stderr, /^preapply: /);
});
