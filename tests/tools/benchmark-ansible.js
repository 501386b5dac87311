// Times preapply against ansible-lint, which must be on PATH, and counts what preapply checks and finds.
//
//   node tests/tools/benchmark-ansible.js [--minutes N] FOLDER
//
// FOLDER holds checkouts. ansible-lint loads a checkout's own plugins, so name only those that you trust. It is
// stopped after N minutes, and the ratio is then a lower bound.

import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { eachCheckout, OWN_BUILD } from "./checkouts.js";

const { values, positionals } = parseArgs({
  options: { minutes: { type: "string", default: "10" } },
  allowPositionals: true,
});
// Extra certificates make Node slow to start, whatever it runs.
const env = { ...process.env, NODE_EXTRA_CA_CERTS: undefined };

function timed(program, ...args) {
  const start = performance.now();
  const options = { env, encoding: "utf8", maxBuffer: 2 ** 30, timeout: Number(values.minutes) * 60_000 };
  const { error, stdout } = spawnSync(program, args, options);
  if (error && error.code !== "ETIMEDOUT") throw error;
  return { seconds: (performance.now() - start) / 1000, stdout, wasStopped: Boolean(error) };
}

/** An estimate that does not rest on preapply: the outermost and the named items, less blocks and plays. */
function tasksWritten() {
  const files = spawnSync("find", [".", "-type", "f", "-name", "*.y*ml"], { encoding: "utf8" }).stdout.split("\n");
  const texts = files.filter(Boolean).map((file) => [file, readFileSync(file, "utf8")]);
  const ofAnsible = texts.filter(([file, text]) => /\/(tasks|handlers)\//.test(file) || /^[- ] hosts:/m.test(text));
  const count = (pattern) => ofAnsible.reduce((sum, [, text]) => sum + (text.match(pattern)?.length ?? 0), 0);
  return count(/^- \S|^ +- name:/gm) - count(/^[ -]+block:|^[- ] (hosts|(ansible\.builtin\.)?import_playbook):/gm);
}

const rows = {};
for (const name of eachCheckout(positionals[0])) {
  const runs = [1, 2, 3].map(() => timed("node", join(OWN_BUILD, "cli.cjs"), "--format", "json"));
  const [, ours] = runs.toSorted((a, b) => a.seconds - b.seconds);
  const { summary } = JSON.parse(ours.stdout);
  const lint = timed("ansible-lint", "--offline", "--quiet");
  rows[name] = {
    checked: summary.tasks,
    "about written": tasksWritten(),
    errors: summary.errors,
    warnings: summary.warnings,
    seconds: Number(ours.seconds.toFixed(2)),
    "ansible-lint": Number(lint.seconds.toFixed(1)),
    "times faster": `${lint.wasStopped ? "over " : ""}${Math.floor(lint.seconds / ours.seconds)}`,
  };
}
console.table(rows);
