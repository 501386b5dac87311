import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { FAULTY, Folder, ROOT, release } from "./support.js";

const PROGRAM = `import { type Report, validate } from "preapply";
const report: Report = validate(${JSON.stringify(FAULTY)});
console.log(report.diagnostics[0].rule);
// @ts-expect-error: a report is not \`any\`
report.diagnostic;
`;

function assertInstallsAndWorks(...spec) {
  const user = new Folder({ "package.json": '{ "type": "module" }', "infra/main.tf": FAULTY, "program.ts": PROGRAM });
  user.must("npm", "install", "--offline", "--save-dev", ...spec);

  const { status, stdout } = user.run("npx", ["--no", "--", "preapply", "infra"]);
  assert.equal(status, 1);
  assert.match(stdout, /for-each-type/);
  user.write({ "infra/main.tf": 'resource "time_sleep" "a" { create_duration = "30" }' });
  assert.match(user.run("npx", ["--no", "--", "preapply", "infra"]).stdout, /schema-value-format/);

  const tsc = join(ROOT, "js/node_modules/.bin/tsc");
  user.must(tsc, "--strict", "--module", "esnext", "--moduleResolution", "bundler", "--noEmit", "program.ts");
  user.must(tsc, "--strict", "--module", "nodenext", "program.ts");
  assert.equal(user.must(process.execPath, "program.js"), "for-each-type\n");
}

const source = release();

test("the package installs from `npm pack`", () => {
  const [{ filename, size }] = JSON.parse(source.must("npm", "pack", "--json"));
  assert.ok(size < 12_000_000, `the package has ${size} bytes`);
  assertInstallsAndWorks(source.at(filename));
});

test("the package installs from a git URL", () => {
  assertInstallsAndWorks("--allow-git=root", `git+${pathToFileURL(source.path)}`);
});
