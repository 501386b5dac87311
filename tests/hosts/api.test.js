import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import * as browser from "../../js/dist/browser.js";
import * as node from "../../js/dist/node.js";
import { FAULTY, Folder } from "./support.js";

const rulesOf = ({ diagnostics }) => diagnostics.map(({ rule }) => rule);

test("Node is ready on import, for a string, files or a folder", () => {
  const report = node.validate(FAULTY);
  assert.deepEqual(rulesOf(report), ["for-each-type"]);
  assert.deepEqual(node.validate({ files: { "main.tf": FAULTY } }), report);
  assert.deepEqual(rulesOf(node.validate(node.onDisk(new Folder({ "main.tf": FAULTY }).path))), ["for-each-type"]);
});

test("a lasting checker follows the files, also after it is freed", () => {
  const checker = node.createChecker();
  const found = (text, changed) => rulesOf(checker.validate({ files: { "main.tf": text } }, changed));
  assert.deepEqual([found(FAULTY), found("", ["main.tf"]), found(FAULTY)], [["for-each-type"], [], ["for-each-type"]]);
  checker.free();
  assert.deepEqual(found(""), []);
});

test("the browser's module asks for init, and then agrees with Node's", async () => {
  assert.deepEqual(
    Object.keys(browser),
    Object.keys(node).filter((name) => name !== "onDisk"),
  );
  assert.throws(() => browser.validate(FAULTY), /await init\(\)/);
  await browser.init(readFileSync(new URL("../../js/dist/core_bg.wasm", import.meta.url)));
  assert.deepEqual(browser.validate(FAULTY), node.validate(FAULTY));
});

test("a browser checks the main providers at once, and the others once it has fetched their packs", async (t) => {
  await browser.init(readFileSync(new URL("../../js/dist/core_bg.wasm", import.meta.url)));
  const rules = (text) => browser.validate(text).diagnostics.map(({ rule }) => rule);
  assert.deepEqual(rules('resource "aws_vpc" "a" { cidr_blcok = "10.0.0.0/16" }'), ["schema-argument-unknown"]);

  const vault = 'resource "vault_policy" "a" {\n  name = "a"\n  polcy = ""\n}';
  assert.ok(browser.validate(vault).not_checked.some(({ kind }) => kind === "pack-not-loaded"));
  const fetch = t.mock.method(globalThis, "fetch", async () => new Response("<html>Not found</html>"));
  assert.equal(await browser.fetchPacks(), false);
  fetch.mock.mockImplementation(async (url) => new Response(readFileSync(url)));
  do rules(vault);
  while (await browser.fetchPacks());
  assert.deepEqual(browser.validate(vault), node.validate(vault));
  assert.deepEqual(rules(vault), ["schema-argument-unknown"]);
});

test("vars take any JSON value, as in the configuration file", () => {
  const files = { "main.tf": 'variable "zones" { type = list(string) }\n' };
  assert.equal(node.evaluate("var.zones[1]", { files, vars: { zones: ["a", "b"] } }).text, '"b"\n');
});

test("a mistake of the caller's is a UsageError", () => {
  for (const config of [undefined, 7, { files: 7 }, { files: { "/main.tf": "" } }, { files: {}, formt: "text" }]) {
    assert.throws(() => node.validate(config), { name: "UsageError" });
  }
});

test("a call that is cut short leaves the next one a sound instance", (context) => {
  const instances = context.mock.method(WebAssembly, "Instance");
  const deep = `locals { deep = ${"[".repeat(60)}${"]".repeat(60)} }\n`;
  // With ever more room on the stack, the overflow comes at ever deeper places in the core.
  const fromTheBrink = (depth) => {
    try {
      return fromTheBrink(depth + 1);
    } catch (error) {
      if (depth % 20 !== 0) throw error;
      return node.validate(deep + FAULTY);
    }
  };
  assert.deepEqual(rulesOf(fromTheBrink(0)), ["for-each-type"]);
  assert.ok(instances.mock.callCount() > 0);
  assert.deepEqual(rulesOf(node.validate(FAULTY)), ["for-each-type"]);
});
