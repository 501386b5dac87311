import assert from "node:assert/strict";
import { existsSync, rmSync } from "node:fs";
import { test } from "node:test";
import { assertUsageError, FAULTY, Folder, MENDED, release, repository, teams } from "./support.js";

const FINDING = "main.tf:2 for-each-type";

/** `prod` uses a module, a template and a tfvars file. `legacy` has a fault that no change here touches. */
const MONOREPO = {
  "modules/teams/main.tf": 'variable "names" {}\n',
  "templates/motd.tpl": "hello ${name}\n",
  "prod/terraform.tfvars": 'size = "small"\n',
  "prod/main.tf": `variable "size" {}
module "teams" {
  source = "../modules/teams"
  names  = ["web"]
}
locals {
  motd  = templatefile("../templates/motd.tpl", { name = "web" })
  nodes = { small = 1 }[var.size]
}
`,
  "legacy/main.tf": FAULTY,
};

function assertBlockedThenAllowed(repo) {
  const blocked = repo.stage({ "new/main.tf": FAULTY }).commit();
  assert.notEqual(blocked.status, 0);
  assert.match(blocked.output, /for-each-type/);
  const allowed = repo.stage({ "new/main.tf": MENDED }).commit();
  assert.equal(allowed.status, 0, allowed.output);
}

test("--staged judges the index, not the working tree", () => {
  const repo = repository().stage({ "main.tf": FAULTY }).write({ "main.tf": MENDED });
  assert.deepEqual(repo.findings("--staged"), [FINDING]);
  rmSync(repo.at("main.tf"));
  assert.deepEqual(repo.findings("--staged"), [FINDING]);
  repo.stage({ "main.tf": MENDED }).write({ "main.tf": FAULTY, "untracked.tf": "}" });
  assert.deepEqual(repo.findings("--staged"), []);
});

test("--staged sees that a file was not added", () => {
  const repo = repository().stage({ "main.tf": teams("var.teams") });
  assert.equal(repo.write({ "variables.tf": 'variable "teams" {}\n' }).preapply(["--staged"]).status, 1);
  assert.equal(repo.stage().preapply(["--staged"]).status, 0);
});

test("--staged works before the first commit, from a subfolder, and through a symlink", () => {
  const folder = new Folder({ "shared/größe.hcl": FAULTY, "prod/main.tf": { link: "../shared/größe.hcl" } });
  folder.must("git", "init");
  assert.deepEqual(folder.stage().into("prod").findings("--staged"), ["../shared/größe.hcl:2 for-each-type"]);
});

test("--staged checks the whole commit from any folder, unless it is given a path", () => {
  const prod = repository(MONOREPO).stage({ "main.tf": FAULTY }).into("prod");
  assert.deepEqual(prod.findings("--staged"), [`../${FINDING}`]);
  assert.deepEqual(prod.findings("--staged", "."), []);
});

test("--staged checks nothing that the change does not touch", () => {
  const repo = repository(MONOREPO);
  assert.equal(repo.preapply(["--staged"]).status, 0);
  assert.equal(repo.stage({ "README.md": "# Infrastructure\n" }).preapply(["--staged"]).status, 0);
  assert.equal(repo.stage({ "prod/more.tf": MENDED }).preapply(["--staged"]).status, 0);
});

for (const [change, make] of Object.entries({
  "a changed module": (repo) => repo.write({ "modules/teams/more.tf": teams("var.names") }),
  "a changed template": (repo) => repo.write({ "templates/motd.tpl": "hello ${nmae}\n" }),
  "a changed tfvars file": (repo) => repo.write({ "prod/terraform.tfvars": 'size = "huge"\n' }),
  "a deleted template": (repo) => repo.must("git", "rm", "templates/motd.tpl"),
  "a deleted module": (repo) => repo.must("git", "rm", "-r", "modules"),
  "a renamed module": (repo) => repo.must("git", "mv", "modules/teams", "modules/squads"),
})) {
  test(`with --staged, ${change} reaches the root that uses it`, () => {
    const repo = repository(MONOREPO);
    make(repo);
    const errors = repo
      .stage()
      .report("--staged")
      .diagnostics.filter(({ severity }) => severity === "error");
    assert.equal(errors.length, 1);
    assert.doesNotMatch(errors[0].file, /legacy/);
  });
}

test("the installed hook blocks a faulty commit and allows the mended one", () => {
  const repo = repository(MONOREPO);
  assert.equal(repo.into("prod").preapply(["install-hook"]).status, 0);
  assertBlockedThenAllowed(repo);
  // Here git hands the hook an index of its own.
  assert.match(repo.write({ "new/main.tf": FAULTY }).run("git", ["commit", "-am", "change"]).output, /for-each-type/);
  assert.match(repo.preapply(["install-hook"]).stdout, /already runs preapply/);
});

test("install-hook respects core.hooksPath", () => {
  const repo = repository(MONOREPO);
  repo.must("git", "config", "core.hooksPath", ".githooks");
  repo.into("prod").preapply(["install-hook"]);
  assert.deepEqual(
    [".githooks", ".git/hooks"].map((hooks) => existsSync(repo.at(`${hooks}/pre-commit`))),
    [true, false],
  );
  assertBlockedThenAllowed(repo);
});

test("install-hook leaves someone's hook alone", () => {
  const repo = repository().write({ ".git/hooks/pre-commit": "#!/bin/sh\nmake lint\n" });
  assertUsageError(repo.preapply(["install-hook"]), /left alone.*preapply --staged/);
  assert.equal(repo.read(".git/hooks/pre-commit"), "#!/bin/sh\nmake lint\n");
});

test("the pre-commit framework blocks a faulty commit and allows the mended one", () => {
  const source = release();
  const rev = source.must("git", "rev-parse", "HEAD").trim();
  const config = { repos: [{ repo: source.path, rev, hooks: [{ id: "preapply" }] }] };
  const repo = repository({ ...MONOREPO, ".pre-commit-config.yaml": JSON.stringify(config) });
  repo.must("pre-commit", "install");
  assertBlockedThenAllowed(repo);
  assert.match(repo.run("pre-commit", ["run", "--all-files"]).stdout, /legacy\/main\.tf:2/);

  // These hooks get no files, so a check there would meet the fault in `legacy`.
  repo.must("pre-commit", "install", "--hook-type", "post-checkout", "--hook-type", "commit-msg");
  repo.must("git", "checkout", "-b", "other");
  assert.doesNotMatch(repo.must("pre-commit", "run", "--hook-stage", "post-checkout"), /preapply/);
});
