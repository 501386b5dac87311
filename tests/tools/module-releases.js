// Compares what we know of public modules with their sources: `node tests/tools/module-releases.js CLONE...`.
// Each CLONE is a git repository with its tags, at a path that holds OWNER/REPOSITORY or OWNER+REPOSITORY. For every
// release and submodule, a call that sets all inputs and reads all outputs must give no error, nor one that sets only
// those that are required. It needs `cargo build --example check`.

import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

const CHECK = fileURLToPath(new URL("../../target/debug/examples/check", import.meta.url));
const ABOUT_NAMES = /^(registry-(input|submodule)|eks-module-input|module-output)/;

/** By folder, the names that a release declares. */
function interfaces(git, tag) {
  const found = new Map();
  const pattern = '^(variable|output) "|^  default\\b';
  for (const line of git("grep", "-E", pattern, tag, "--", ":(glob)*.tf", ":(glob)modules/*/*.tf").split("\n")) {
    const [, file, kind, name] = /^[^:]+:([^:]+):\s*(\w+)(?: "([^"]+)")?/.exec(line) ?? [];
    if (!file) continue;
    const own = found.get(dirname(file)) ?? { variable: [], output: [], optional: [] };
    found.set(dirname(file), own);
    if (kind === "default") own.optional.push(own.variable.at(-1));
    else own[kind].push(name);
  }
  return found;
}

function call(label, source, inputs, outputs) {
  const settings = inputs.map((name) => `  ${name} = var.unknown\n`).join("");
  const reads = outputs.map((name) => `module.${label}.${name}`).join(", ");
  return `module "${label}" {\n  source = "${source}"\n${settings}}\noutput "${label}" {\n  value = [${reads}]\n}\n`;
}

for (const clone of process.argv.slice(2)) {
  const git = (...words) => spawnSync("git", ["-C", clone, ...words], { encoding: "utf8", maxBuffer: 1e8 }).stdout;
  const [, owner, repository] = /([\w-]+)[/+](terraform-[\w-]+)(?!.*[/+]terraform-)/.exec(clone);
  const tags = git("tag", "--sort=v:refname").match(/^v?\d+\.\d+\.\d+$/gm);
  const releases = tags.map((tag) => interfaces(git, tag));
  const project = mkdtempSync(join(tmpdir(), "releases-"));
  writeFileSync(join(project, "main.tf"), 'variable "unknown" {}\n');
  let compared = 0;
  for (const [index, tag] of tags.entries()) {
    for (const [folder, own] of releases[index]) {
      const isSame = (other) => JSON.stringify(releases[other]?.get(folder)) === JSON.stringify(own);
      if (isSame(index - 1) && isSame(index + 1)) continue;
      const source = `github.com/${owner}/${repository}//${folder}?ref=${tag}`;
      const required = own.variable.filter((name) => !own.optional.includes(name));
      const text =
        call(`all${++compared}`, source, own.variable, own.output) + call(`few${compared}`, source, required, []);
      writeFileSync(join(project, `${tag}-${folder.replace("/", "-")}.tf`), text);
    }
  }
  const report = JSON.parse(spawnSync(CHECK, [project, "json"], { encoding: "utf8", maxBuffer: 1e9 }).stdout);
  rmSync(project, { recursive: true });
  const wrong = report.diagnostics.filter(({ rule }) => ABOUT_NAMES.test(rule));
  for (const { severity, file, message } of wrong) console.log(`${severity} ${file}: ${message}`);
  console.log(`${repository}: ${tags.length} releases, ${compared} interfaces, ${wrong.length} false findings`);
  if (wrong.some(({ severity }) => severity === "error")) process.exitCode = 1;
}
