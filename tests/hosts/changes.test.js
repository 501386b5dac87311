// `--staged` and `--since` on real repositories, with links, deletions and what git ignores.

import assert from "node:assert/strict";
import { test } from "node:test";
import { assertUsageError, FAULTY, MENDED, repository } from "./support.js";

const BACKEND = 'terraform {\n  backend "local" {}\n}\n';
const root = (code) => `${BACKEND}${code}\n`;
const RANGED = root('variable "range" { default = "unset" }\nlocals { first = cidrhost(var.range, 1) }');
const [GOOD, BAD] = ['range = "10.0.0.0/8"\n', 'range = "10.0.0.0/88"\n'];
const calling = (source) => root(`module "pool" {\n  source = "${source}"\n  size = 2\n}`);
const deleting = (file) => (repo) => repo.must("git", "rm", file);
const writing = (files) => (repo) => repo.write(files);
const INSTALLED = JSON.stringify({ Modules: [{ Key: "pool", Source: "a/b/c", Dir: ".terraform/modules/pool" }] });

for (const [name, [files, change]] of Object.entries({
  "a module behind a linked folder": [
    {
      "modules/pool/main.tf": 'variable "size" {}\n',
      "prod/main.tf": calling("./modules/pool"),
      "prod/modules": { link: "../modules" },
    },
    writing({ "modules/pool/main.tf": 'variable "sise" { default = 1 }\n' }),
  ],
  "a call of a downloaded module": [
    {
      ".gitignore": ".terraform\n",
      ".terraform/modules/modules.json": INSTALLED,
      ".terraform/modules/pool/main.tf": 'variable "size" { default = 1 }\n',
      "main.tf": calling("a/b/c"),
    },
    writing({ "main.tf": calling("a/b/c").replace("size", "sise") }),
  ],
  "a file that the configuration lists": [
    { ".preapply.hcl": 'var_files = ["vars/prod.tfvars"]\n', "app/main.tf": RANGED, "vars/prod.tfvars": GOOD },
    writing({ "vars/prod.tfvars": BAD }),
  ],
  "a template without an extension": [
    { "app/user_data": "${name}", "app/main.tf": root('locals { text = templatefile("user_data", { name = 1 }) }') },
    writing({ "app/user_data": "${HOME}" }),
  ],
  "a new file that fileset finds": [
    {
      "teams/web/team.yml": "size: 1\n",
      "app/main.tf": root(
        'locals { all = [for f in fileset("../teams", "**/*.yml") : yamldecode(file("../teams/${f}")).size] }',
      ),
    },
    writing({ "teams/data/team.yml": "sise: 1\n" }),
  ],
  "a deleted tfvars file": [{ "app/main.tf": RANGED, "app/vars/prod.tfvars": GOOD }, deleting("app/vars/prod.tfvars")],
  "a script that no longer sets a variable": [
    { "app/main.tf": RANGED, "deploy.sh": "export TF_VAR_range=$1\n" },
    writing({ "deploy.sh": "terraform apply\n" }),
  ],
})) {
  test(`--staged and --since find what the full run does after ${name}`, () => {
    const repo = repository(files);
    assert.deepEqual(repo.findings(), []);
    change(repo);
    const whole = repo.findings();
    assert.notDeepEqual(whole, []);
    assert.deepEqual(repo.findings("--since", "HEAD"), whole);
    assert.deepEqual(repo.stage().findings("--staged"), whole);
  });
}

test("--staged passes what the full run passes", () => {
  const repo = repository().stage({
    ".gitignore": "*.tfvars\n",
    "main.tf": RANGED,
    "terraform.tfvars": GOOD,
    "tests/fixtures/bad/main.tf": FAULTY,
  });
  assert.equal(repo.preapply(["--staged"]).status, 0);
});

test("a file that is only announced to git is not in the commit", () => {
  const repo = repository().stage({ "main.tf": root('module "pool" { source = "./pool" }') });
  repo.write({ "pool/main.tf": "" }).must("git", "add", "--intent-to-add", "pool");
  assert.deepEqual(repo.findings("--staged"), ["main.tf:4 module-not-found"]);
});

test("--since leaves out what the commit had, wherever it has moved", () => {
  const repo = repository({ "main.tf": FAULTY, "gone/main.tf": MENDED });
  repo.write({ "main.tf": `\n${FAULTY}`, "new/main.tf": FAULTY }).must("git", "rm", "-r", "gone");
  assert.deepEqual(repo.findings("--since", "HEAD"), ["new/main.tf:2 for-each-type"]);
  assert.match(repo.preapply(["--since", "HEAD", "main.tf"]).stdout, /^No new faults found\..* 1 there before\.$/m);
  assertUsageError(repo.preapply(["--since", "v9"]), /git has no commit "v9"/);
});

test("--fail-on gap fails on what was not checked", () => {
  const repo = repository({ "main.tf": calling("a/b/c") });
  assert.deepEqual(
    ["warning", "gap"].map((level) => repo.preapply(["--fail-on", level]).status),
    [0, 1],
  );
});

test("units prints each unit as text, as data and as a configuration", () => {
  const repo = repository({ "app/main.tf": RANGED, "app/prod.tfvars": GOOD });
  const printed = (format) => repo.preapply(["units", "--format", format]).stdout;
  assert.match(printed("text"), /^root app\n {2}for: app\/main.tf has a backend\n/);
  assert.deepEqual(JSON.parse(printed("json")).units[0].scenarios[0].files, ["app/prod.tfvars"]);
  assert.match(printed("hcl"), /root "app" {\n {2}scenarios = {\n {4}"prod.tfvars" = \["prod.tfvars"\]/);
});
