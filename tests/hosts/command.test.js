import assert from "node:assert/strict";
import { test } from "node:test";
import { assertUsageError, CLI, FAULTY, Folder, MENDED, ROOT, repository, teams, workflowCommands } from "./support.js";

const FINDING = "main.tf:2 for-each-type";
const SIZES = `variable "size" { default = "small" }\nlocals { nodes = { small = 1, large = 9 }[var.size] }\n`;

test("a fault is exit 1 with its place, and its mended twin is exit 0", () => {
  const { status, stdout, stderr } = new Folder({ "main.tf": FAULTY }).preapply();
  assert.deepEqual({ status, stderr }, { status: 1, stderr: "" });
  assert.match(stdout, /error\[for-each-type\].*main\.tf:2:14/s);
  assert.equal(new Folder({ "main.tf": MENDED }).preapply().status, 0);
});

test("the manual's example has the faults that it is there to show", () => {
  const { diagnostics } = new Folder({}, ROOT).report("docs/examples/gke");
  const found = diagnostics.map(({ rule, severity }) => `${severity} ${rule}`);
  assert.deepEqual(found, ["error gke-secondary-range-missing", "error cluster-ca-not-decoded"]);
});

test("--fail-on sets the severity that fails a run", () => {
  const error = new Folder({ "main.tf": FAULTY });
  const warning = new Folder({ "main.tf": FAULTY, ".preapply.hcl": 'rules = { for-each-type = "warning" }\n' });
  const codes = (folder) => ["error", "warning", "never"].map((level) => folder.preapply(["--fail-on", level]).status);
  assert.deepEqual(codes(error), [1, 1, 0]);
  assert.deepEqual(codes(warning), [0, 1, 0]);
});

test("paths print relative to the working folder, wherever that is", () => {
  const parent = new Folder({ "elsewhere/notes.txt": "", "repo/docs/index.md": "" });
  const repo = repository({ "prod/main.tf": FAULTY, "test/main.tf": FAULTY }, parent.into("repo"));
  assert.deepEqual(repo.findings("prod"), [`prod/${FINDING}`]);
  assert.deepEqual(repo.findings(repo.at("prod/main.tf")), [`prod/${FINDING}`]);
  assert.deepEqual(repo.into("prod").findings(), [FINDING]);
  assert.deepEqual(repo.into("docs").findings("../prod"), [`../prod/${FINDING}`]);
  assert.deepEqual(parent.into("elsewhere").findings("../repo/prod"), [`../repo/prod/${FINDING}`]);
});

test("folders that have no project in common are checked together, and what lies between them is not", () => {
  const parent = new Folder({ "a/main.tf": FAULTY, "b/main.tf": FAULTY, "c/main.tf": FAULTY, "main.tf": FAULTY });
  assert.deepEqual(parent.into("a").findings(".", "../b").sort(), [`../b/${FINDING}`, FINDING]);
});

test("a code host gets paths from the repository's root", () => {
  const prod = repository({ "prod/main.tf": FAULTY }).into("prod");
  const output = (format) => prod.preapply(["--format", format]).stdout;
  assert.equal(workflowCommands(output("github"))[0].file, "prod/main.tf");
  assert.equal(JSON.parse(output("gitlab"))[0].location.path, "prod/main.tf");
  const [{ physicalLocation }] = JSON.parse(output("sarif")).runs[0].results[0].locations;
  assert.equal(physicalLocation.artifactLocation.uri, "prod/main.tf");
});

test("unrelated files, as lint-staged passes them, are exit 0", () => {
  const folder = new Folder({ "infra/main.tf": FAULTY, "web/package.json": "{}", "web/compose.yml": "services: [" });
  assert.equal(folder.preapply([folder.at("web/package.json"), folder.at("web/compose.yml")]).status, 0);
});

test("--var and --var-file reach the root, the file even from outside the project", () => {
  const folder = new Folder({ "main.tf": SIZES });
  const outside = new Folder({ "huge.tfvars": 'size = "huge"\n' });
  assert.equal(folder.preapply(["--var", "size=large"]).status, 0);
  assert.equal(folder.preapply(["--var", "size=a=b"]).status, 1);
  assert.equal(folder.preapply(["-var=size=large"]).status, 0);
  assert.equal(folder.preapply(["--var-file", outside.at("huge.tfvars")]).status, 1);
});

test("a file of variables that will not do is named as it was given", () => {
  const prod = repository({ "prod/main.tf": SIZES, "prod/list.yml": "- a\n" }).into("prod");
  assert.match(prod.preapply(["-e", "@list.yml"]).stderr, /: list\.yml does not hold a dict/);
});

test("--partial takes what a fragment does not declare as unknown", () => {
  const folder = new Folder({ "main.tf": teams("var.teams") });
  assert.equal(folder.preapply().status, 1);
  assert.equal(folder.preapply(["--partial"]).status, 0);
});

test("eval prints a value, an unknown or an error", () => {
  const folder = new Folder({ "main.tf": `${SIZES}variable "unset" {}\n` });
  assert.equal(folder.preapply(["eval", "--var", "size=large", "--", "-local.nodes"]).stdout, "-9\n");
  assert.match(folder.preapply(["eval", "var.unset"]).stdout, /^\(unknown: .+\)\n$/);
  const { status, stdout, stderr } = folder.preapply(["eval", "[1][2]"]);
  assert.deepEqual({ status, stdout }, { status: 1, stdout: "" });
  assert.match(stderr, /^error\[index-invalid\]/);
  assert.match(folder.preapply(["eval", "1 +"]).stderr, /^error\[syntax-error\]/);
});

test("rules lists what explain explains", () => {
  const folder = new Folder();
  assert.match(folder.preapply(["rules"]).stdout, /^ {2}for-each-type +error +`for_each`/m);
  assert.ok(JSON.parse(folder.preapply(["rules", "--format=json"]).stdout).some(({ id }) => id === "for-each-type"));
  assert.match(folder.preapply(["explain", "for-each-type"]).stdout, /toset/);
});

test("why names the cause of a pasted error, and in a project its place", () => {
  const input =
    '│ The given "for_each" argument value is unsuitable: the "for_each" argument\n│ must be a map, or set of strings';
  assert.match(new Folder({ "main.tf": FAULTY }).preapply(["why"], { input }).stdout, /for-each-type.*main\.tf:2/s);
  const asPowerShellSavesIt = Buffer.from(`\ufeff${input}`, "utf16le");
  assert.match(new Folder().preapply(["why"], { input: asPowerShellSavesIt }).stdout, /for-each-type/);
  const { status, stdout } = new Folder().preapply(["why"], { input: "the printer is on fire" });
  assert.equal(status, 1);
  assert.match(stdout, /not recognised/i);
});

test("a folder that is named like a command can be checked", () => {
  const folder = new Folder({ "rules/main.tf": FAULTY });
  for (const args of [["./rules"], ["--", "rules"], ["check", "rules"]]) assert.equal(folder.preapply(args).status, 1);
});

test("--help and --version", () => {
  for (const word of ["--help", "help"]) assert.match(new Folder().preapply([word]).stdout, /Usage:/);
  assert.match(new Folder().preapply(["--version"]).stdout, /^preapply \d+\.\d+\.\d+\n$/);
});

for (const [args, pattern] of [
  [["nowhere"], /nowhere: no such file or folder/],
  [["two\nlines"], /no such file or folder/],
  [["--formt", "json"], /unknown option --formt/],
  [["--format"], /--format needs a value/],
  [["--format", "--partial"], /--format needs a value/],
  [["--format", "xml"], /--format must be one of text, line, json/],
  [["--fail-on", "always"], /--fail-on must be one of/],
  [["--dialect", "pulumi"], /--dialect must be one of/],
  [["--partial=yes"], /--partial takes no value/],
  [["--var", "size"], /NAME=VALUE/],
  [["--var-file", "none.tfvars"], /none\.tfvars: no such file/],
  [["-e", "@none.yml"], /none\.yml: no such file/],
  [["--facts", "main.tf"], /main\.tf/],
  [["--schema", "main.tf"], /main\.tf/],
  [["--baseline", "main.tf"], /main\.tf/],
  [["--staged"], /only inside a git repository/],
  [["--staged", "--fix"], /--staged cannot be combined with --fix/],
  [["--write-baseline", "."], /not a regular file/],
  [["rules", "--fix"], /--fix does not apply to preapply rules/],
  [["eval"], /usage: preapply eval/],
  [["explain", "for-each-typo"], /for-each-typo/],
  [["why"], /standard input/],
  [["install-hook"], /not a git repository/],
]) {
  test(`wrong usage is one line and exit 2: ${JSON.stringify(args)}`, () => {
    assertUsageError(new Folder({ "main.tf": FAULTY }).preapply(args), pattern);
  });
}

test("a trap in the core is one line and exit 2", () => {
  // No input is known to trap, so an instance that does is put in place.
  const folder = new Folder({
    "trap.cjs": `
      const { Instance } = WebAssembly;
      WebAssembly.Instance = function (module, imports) {
        const { exports } = new Instance(module, imports);
        return { exports: { ...exports, render() { throw new WebAssembly.RuntimeError("unreachable"); } } };
      };`,
  });
  assertUsageError(folder.run(process.execPath, ["--require", "./trap.cjs", CLI]), /internal error.*unreachable/);
});

test("colour is for a terminal, unless NO_COLOR is set", { skip: process.platform !== "linux" }, () => {
  const folder = new Folder({ "main.tf": FAULTY });
  const onTerminal = (env) =>
    folder.run("script", ["-qec", '"$NODE" "$CLI"', "/dev/null"], {
      env: { NODE: process.execPath, CLI, TERM: "xterm", ...env },
    });
  const isColoured = ({ stdout }) => /for-each-type/.test(stdout) && stdout.includes("\x1b[0m");
  assert.deepEqual([onTerminal(), onTerminal({ NO_COLOR: "1" }), folder.preapply()].map(isColoured), [
    true,
    false,
    false,
  ]);
});

test("a long report reaches a slow reader whole, and a reader that leaves early is no error", () => {
  const faults = Array.from({ length: 400 }, (_, index) => FAULTY.replace('"team"', `"team_${index}"`));
  const folder = new Folder({ "main.tf": faults.join("") });
  const piped = (reader) => folder.run("sh", ["-c", `"$0" "$1" --format json | ${reader}`, process.execPath, CLI]);
  assert.equal(JSON.parse(piped("(sleep 1; cat)").stdout).diagnostics.length, 400);
  assert.equal(piped("head -c 1").output, "{");
});

test("in a workflow's `run` step, nothing from a user's file acts as a command", () => {
  const folder = new Folder({ "main.tf": teams('["##[error]forged"] # ##[warning]forged') });
  const env = { GITHUB_ACTIONS: "true" };
  for (const args of [[], ["--diff"], ["eval", '"##[error]forged"'], ["##[error]forged"]]) {
    const { output } = folder.preapply(args, { env });
    assert.match(output, /forged/);
    assert.deepEqual(workflowCommands(output), []);
  }
  folder.write({ "##[error]forged/main.tf": FAULTY });
  for (const format of ["json", "sarif", "gitlab", "rdjson"]) {
    const { stdout } = folder.preapply(["--format", format], { env });
    assert.deepEqual(workflowCommands(stdout), []);
    assert.doesNotThrow(() => JSON.parse(stdout), format);
  }
});
