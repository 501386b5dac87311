// Records what real Terragrunt makes of each project in projects.txt: `node tests/terragrunt/record.js [TITLE...]`.
// It needs `terragrunt`, `terraform` and `git` on PATH, and no network. With titles, it renews only those that hold one.

import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { devNull, tmpdir } from "node:os";
import { dirname, join } from "node:path";

const RECORDED = new URL("recorded.json", import.meta.url);
const env = { ...process.env, TF_CLI_CONFIG_FILE: devNull, TG_NO_COLOR: "true", TG_NON_INTERACTIVE: "true", TG_TF_PATH: "terraform" };

function answer(text) {
  const project = mkdtempSync(join(tmpdir(), "terragrunt-"));
  const run = (folder, command, ...rest) =>
    spawnSync(command, rest, { cwd: join(project, folder), env, encoding: "utf8", timeout: 120_000 });
  for (const file of text.split(/^== /m).slice(1)) {
    const [name, ...lines] = file.split("\n");
    mkdirSync(dirname(join(project, name)), { recursive: true });
    writeFileSync(join(project, name), lines.join("\n"));
  }
  run(".", "git", "init", "-q");
  const applied = run("live", "terragrunt", "run", "--all", "--log-format=bare", "apply");
  const shown = applied.status === 0 && run("live/unit", "terragrunt", "output", "-raw", "seen");
  rmSync(project, { recursive: true });
  if (shown) return { seen: shown.stdout };
  const said = applied.stderr.replaceAll(project, "").replace(/\.terragrunt-cache\/[\w-]+\/[\w-]+/g, "CACHE");
  const from = said.slice(Math.max(0, said.search(/ERRO|Error/)));
  return { error: from.replace(/[\s│╷╵]+/g, " ").slice(0, 300) };
}

const [shared, ...projects] = readFileSync(new URL("projects.txt", import.meta.url), "utf8").split(/^#### (?:\? )?/m);
const before = existsSync(RECORDED) ? JSON.parse(readFileSync(RECORDED, "utf8")) : {};
const wanted = process.argv.slice(2);
const answers = projects.map((text) => {
  const [title] = text.split("\n");
  const isKept = title in before && wanted.length > 0 && !wanted.some((part) => title.includes(part));
  return [title, isKept ? before[title] : answer(shared + text.slice(title.length + 1))];
});
writeFileSync(RECORDED, `${JSON.stringify(Object.fromEntries(answers), null, 2)}\n`);
