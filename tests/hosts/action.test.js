import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { FAULTY, Folder, MENDED, ROOT, release, repository, teams, workflowCommands } from "./support.js";

/** A runner uses the files as committed, and installs nothing. */
const action = release();

function runStep(workspace, inputs = {}) {
  const files = new Folder({ output: "", summary: "" });
  const env = {
    GITHUB_ACTIONS: "true",
    GITHUB_WORKSPACE: workspace.path,
    GITHUB_OUTPUT: files.at("output"),
    GITHUB_STEP_SUMMARY: files.at("summary"),
    ...Object.fromEntries(Object.entries(inputs).map(([name, value]) => [`INPUT_${name.toUpperCase()}`, value])),
  };
  const [, main] = action.read("action.yml").match(/^ {2}main: (.+)$/m);
  const { status, output } = workspace.run(process.execPath, [action.at(main)], { env });
  const outputs = [...files.read("output").matchAll(/^(.+)<<(.+)\n(.*)\n\2$/gm)].map(([, name, , value]) => [
    name,
    value,
  ]);
  return {
    status,
    commands: workflowCommands(output),
    outputs: Object.fromEntries(outputs),
    summary: files.read("summary"),
  };
}

const places = ({ commands }) => commands.map(({ name, file, line }) => `${name} ${file}:${line}`);

test("a fault fails the step, with an annotation, outputs and a summary", () => {
  const step = runStep(repository({ "prod/main.tf": FAULTY }));
  assert.equal(step.status, 1);
  assert.deepEqual(places(step), ["error prod/main.tf:2"]);
  assert.deepEqual(step.outputs, { errors: "1", warnings: "0" });
  assert.match(step.summary, /for-each-type/);
});

test("a sound project passes, and still gets its SARIF file", () => {
  const repo = repository({ "main.tf": MENDED });
  const step = runStep(repo, { "sarif-file": "reports/preapply.sarif" });
  assert.deepEqual([step.status, step.commands, step.outputs], [0, [], { errors: "0", warnings: "0" }]);
  assert.deepEqual(JSON.parse(repo.read("reports/preapply.sarif")).runs[0].results, []);
});

test("since leaves out what an earlier commit had", () => {
  const repo = repository({ "old/main.tf": FAULTY });
  repo.stage({ "new/main.tf": FAULTY }).commit();
  assert.deepEqual(places(runStep(repo, { since: "HEAD^" })), ["error new/main.tf:2"]);
});

test("paths, fail-on, var-files and baseline are obeyed", () => {
  const repo = repository({
    "a b/main.tf": FAULTY,
    "c/main.tf": `${teams("var.teams")}variable "teams" { default = {} }\n`,
    "d/main.tf": FAULTY,
    "settings/list.hcl": 'teams = ["web"]\n',
  });
  const step = runStep(repo, { paths: "a b\n\n  c\n", "fail-on": "never", "var-files": "settings/list.hcl" });
  assert.equal(step.status, 0);
  assert.deepEqual(
    places(step).filter((place) => place.startsWith("error")),
    ["error a b/main.tf:2", "error c/main.tf:2"],
  );
  repo.preapply(["--write-baseline", "known.json"]);
  assert.equal(runStep(repo, { baseline: "known.json" }).status, 0);
});

test("paths may stand on one line", () => {
  const repo = repository({ "a/main.tf": FAULTY, "b/main.tf": FAULTY, "c/main.tf": FAULTY });
  assert.deepEqual(places(runStep(repo, { paths: "a, c" })), ["error a/main.tf:2", "error c/main.tf:2"]);
});

test("a checkout in a subfolder of the workspace is annotated from its own root", () => {
  const workspace = new Folder({ "checkout/prod/main.tf": FAULTY });
  repository({}, workspace.into("checkout"));
  assert.deepEqual(places(runStep(workspace, { paths: "checkout/prod" })), ["error prod/main.tf:2"]);
});

test("a wrong input fails the step with one clear error", () => {
  const repo = repository({ "main.tf": MENDED });
  for (const inputs of [{ paths: "nowhere" }, { "fail-on": "nowhere" }, { facts: "nowhere" }]) {
    const { status, commands } = runStep(repo, inputs);
    assert.deepEqual([status, commands.map(({ name }) => name)], [1, ["error"]]);
    assert.match(commands[0].message, /nowhere/);
  }
});

test("nothing in a file or its name acts as a command or as Markdown", () => {
  const name = "x\n::warning::forged <img src=x> [link](x)/main.tf";
  const step = runStep(repository({ [name]: teams('["##[warning]forged"] # ##[warning]forged') }));
  assert.deepEqual(
    step.commands.map(({ name }) => name),
    ["error"],
  );
  assert.doesNotMatch(step.summary.replace(/^(`{3,}).*?^\1$/gms, ""), /(?<!\\)(<img|\[link\]\()/);
});

test("the manual's workflows and this repository's own pass actionlint", () => {
  const pages = ["docs/github-action.md", "docs/playground.md"];
  const manual = pages.map((page) => readFileSync(join(ROOT, page), "utf8")).join("");
  const workflows = [...manual.matchAll(/```yaml\n(.*?)```/gs)].map(([, text]) => text);
  assert.ok(workflows.length > 0);
  for (const [index, text] of workflows.entries()) {
    // As a local action, it has its inputs and outputs checked too.
    action.write({ [`.github/workflows/manual-${index}.yml`]: text.replace(/OWNER\/preapply@\S+/, "./") });
  }
  action.must("actionlint");
});
