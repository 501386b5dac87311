// Scores a build on real failures: it checks the parent of each commit that mended one, and then the commit.
//
//   node tests/tools/replay.js CLONES LIST... [--build DIST]
//
// CLONES holds a git directory for each repository, as OWNER+NAME. The lists are in tests/failures.
// A failure is caught when the parent has an error or a warning near the fault or the change, and the commit has not.
// Read each catch all the same, since the right line for a wrong reason is no catch.

import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { describe, faults, OWN_BUILD } from "./checkouts.js";

const NEAR_LINES = 12;
const ANY_SIZE = { encoding: "utf8", maxBuffer: Number.POSITIVE_INFINITY };

const {
  values: { build },
  positionals: [clones, ...lists],
} = parseArgs({ options: { build: { type: "string", default: OWN_BUILD } }, allowPositionals: true });
if (lists.length === 0) throw new Error("usage: replay.js CLONES LIST... [--build DIST]");

function rows(list) {
  const [names, ...lines] = readFileSync(list, "utf8")
    .trim()
    .split("\n")
    .map((line) => line.split("\t"));
  return lines.map((cells) => Object.fromEntries(names.map((name, at) => [name, cells[at]])));
}

function findings({ repo, folder }, commit) {
  const cwd = mkdtempSync(join(tmpdir(), "preapply-replay-"));
  try {
    execFileSync("git", ["init", "--quiet"], { cwd });
    const env = { ...process.env, GIT_DIR: resolve(clones, repo), GIT_INDEX_FILE: join(cwd, ".git/replayed") };
    execFileSync("git", ["read-tree", commit], { cwd, env });
    // A clone may lack its largest files.
    spawnSync("git", ["--work-tree=.", "checkout-index", "--all"], { cwd, env });
    const run = spawnSync("node", [resolve(build, "cli.cjs"), "--format", "json", folder], { cwd, ...ANY_SIZE });
    if (run.status !== 0 && run.status !== 1) throw new Error(`${repo} ${commit}: ${run.stderr}`);
    return faults(JSON.parse(run.stdout));
  } finally {
    rmSync(cwd, { recursive: true });
  }
}

/** The line of the fault, and the lines of the parent that the commit changes. */
function suspectLines({ repo, fix_commit: commit, fault_in_parent: place }) {
  const [, file, line] = place.match(/(.*):(\d+)$/);
  const diff = execFileSync("git", ["--git-dir", resolve(clones, repo), "diff", "-U0", `${commit}^`, commit], ANY_SIZE);
  const changed = diff.split(/^--- a\//m).flatMap((part) =>
    Array.from(part.matchAll(/^@@ -(\d+)(?:,(\d+))?/gm), ([, first, count = 1]) => ({
      file: part.split("\n", 1)[0].trim(),
      first: Number(first),
      last: Number(first) + Number(count),
    })),
  );
  return [{ file, first: Number(line), last: Number(line) }, ...changed];
}

function caught(row) {
  const suspects = suspectLines(row);
  const isNear = ({ file, range: { start } }) =>
    suspects.some(
      (it) => it.file === file && start.line >= it.first - NEAR_LINES && start.line <= it.last + NEAR_LINES,
    );
  const before = findings(row, `${row.fix_commit}^`);
  const near = before.filter((finding) => [finding, ...finding.related].some(isNear));
  const after = near.length > 0 ? findings(row, row.fix_commit) : [];
  const alike = (all, { rule, file }) => all.filter((other) => other.rule === rule && other.file === file).length;
  return near.find((finding) => alike(before, finding) > alike(after, finding));
}

for (const list of lists) {
  const catches = rows(list).map((row) => {
    const finding = caught(row);
    console.log(`${row.repo} ${row.fix_commit.slice(0, 9)} ${row.cause}\n  ${finding ? describe(finding) : "missed"}`);
    return finding;
  });
  console.log(`${list}: ${catches.filter(Boolean).length} of ${catches.length} caught`);
}
