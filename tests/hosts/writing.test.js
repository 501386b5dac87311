import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { chmodSync, lstatSync, readdirSync, statSync, watch } from "node:fs";
import { test } from "node:test";
import { CLI, FAULTY, Folder, MENDED, repository } from "./support.js";

const asWindowsSavesIt = (text) => `\ufeff${text.replaceAll("\n", "\r\n")}`;

test("--fix mends the file, passes, and has nothing to do the second time", () => {
  const folder = new Folder({ "main.tf": FAULTY });
  const { status, stderr } = folder.preapply(["--fix"]);
  assert.deepEqual({ status, stderr }, { status: 0, stderr: "applied 1 fix in 1 file\n" });
  assert.equal(folder.read("main.tf"), MENDED);
  assert.equal(folder.preapply(["--fix"]).stderr, "applied 0 fixes in 0 files\n");
  assert.deepEqual(readdirSync(folder.path), ["main.tf"]);
});

test("--diff changes nothing, and prints a patch that makes the same change", () => {
  const repo = repository({ "main.tf": FAULTY });
  const { status, stdout } = repo.preapply(["--diff"]);
  assert.deepEqual([status, repo.read("main.tf")], [1, FAULTY]);
  repo.write({ "fix.patch": stdout }).must("git", "apply", "fix.patch");
  assert.equal(repo.read("main.tf"), MENDED);
  assert.equal(repo.preapply(["--diff"]).status, 0);
});

test("a fix keeps the file's mode, and a symlink stays one", () => {
  const repo = repository({ "shared/teams.hcl": FAULTY, "prod/main.tf": { link: "../shared/teams.hcl" } });
  chmodSync(repo.at("shared/teams.hcl"), 0o666);
  assert.equal(repo.into("prod").preapply(["--fix"]).status, 0);
  assert.equal(repo.read("shared/teams.hcl"), MENDED);
  assert.equal(statSync(repo.at("shared/teams.hcl")).mode & 0o777, 0o666);
  assert.ok(lstatSync(repo.at("prod/main.tf")).isSymbolicLink());
});

test("a file as Windows saves it gets the same report, and a fix keeps it that way", () => {
  const folder = new Folder({ "größe 大/main.tf": asWindowsSavesIt(FAULTY) });
  assert.deepEqual(folder.report(), new Folder({ "größe 大/main.tf": FAULTY }).report());
  folder.preapply(["--fix"]);
  assert.equal(folder.read("größe 大/main.tf"), asWindowsSavesIt(MENDED));
});

test("a source file in UTF-16, which Terraform refuses, is no green run", () => {
  const folder = new Folder({ "main.tf": Buffer.from(asWindowsSavesIt(MENDED), "utf16le") });
  assert.equal(folder.preapply().status, 1);
});

test("a baseline hides old findings though their lines move, and shows new ones", () => {
  const folder = new Folder({ "main.tf": FAULTY });
  const { status, stderr } = folder.preapply(["--write-baseline", "known.json"]);
  assert.deepEqual({ status, stderr }, { status: 0, stderr: "recorded 1 finding in known.json\n" });
  folder.write({ "main.tf": `# Teams\n\n${FAULTY}` });
  assert.equal(folder.preapply(["--baseline", "known.json"]).status, 0);
  assert.equal(new Folder().preapply(["--baseline", folder.at("known.json"), folder.path]).status, 0);
  folder.write({ "more.tf": FAULTY.replace('"team"', '"guild"') });
  assert.deepEqual(folder.findings("--baseline", "known.json"), ["more.tf:2 for-each-type"]);
});

test("--write-baseline without a file writes that of --baseline", () => {
  for (const args of [
    ["--baseline", "known.json", "--write-baseline"],
    ["--write-baseline", "--baseline", "known.json"],
  ]) {
    const folder = new Folder({ "main.tf": FAULTY });
    assert.equal(folder.preapply(args).status, 0);
    assert.deepEqual(folder.findings("--baseline", "known.json"), []);
  }
});

test("a fix leaves a read-only file alone", { skip: process.getuid?.() === 0 && "root may write any file" }, () => {
  const folder = new Folder({ "main.tf": FAULTY });
  chmodSync(folder.at("main.tf"), 0o444);
  assert.deepEqual([folder.preapply(["--fix"]).status, folder.read("main.tf")], [2, FAULTY]);
});

test("--write-baseline replaces only a baseline, and follows no link out of the project", () => {
  const outside = new Folder({ "known.json": "" });
  const repo = repository({ "main.tf": FAULTY, "site.yml": "[]\n", "linked.json": { link: outside.at("known.json") } });
  for (const file of ["site.yml", "linked.json"]) assert.equal(repo.preapply(["--write-baseline", file]).status, 2);
  assert.deepEqual([repo.read("site.yml"), outside.read("known.json")], ["[]\n", ""]);
  for (const _ of ["new", "again"]) assert.equal(repo.preapply(["--write-baseline", "known.json"]).status, 0);
});

test("an interrupted fix leaves every file whole, and no other", { skip: process.platform === "win32" }, async () => {
  const names = Array.from({ length: 300 }, (_, index) => `${index}.tf`);
  const folder = new Folder(Object.fromEntries(names.map((name, at) => [name, FAULTY.replace("team", `t${at}`)])));
  const child = spawn(process.execPath, [CLI, "--fix"], { cwd: folder.path, stdio: "ignore" });
  const watcher = watch(folder.path).once("change", () => child.kill("SIGINT"));
  await once(child, "exit");
  watcher.close();
  assert.deepEqual(readdirSync(folder.path).sort(), names.sort());
  assert.ok(names.every((name) => folder.read(name).endsWith("}\n")));
});
