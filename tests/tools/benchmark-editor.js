// Times the language server from a keystroke to its findings, beside a full run of the command, and watches its memory.
//
//   node tests/tools/benchmark-editor.js [--edits 5000] REPOSITORY FILE...
//
// In each Terraform FILE, which is relative to the repository, each keystroke breaks or mends a reference.

import { execFileSync, spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { Editor } from "../hosts/editor.js";
import { CLI } from "../hosts/support.js";

const { values, positionals } = parseArgs({
  options: { edits: { type: "string", default: "5000" } },
  allowPositionals: true,
});
const [repository, ...files] = [resolve(positionals[0]), ...positionals.slice(1)];
const edits = Number(values.edits);

async function milliseconds(work) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

const percentile = (samples, share) => samples.toSorted((a, b) => a - b)[Math.floor(samples.length * share)];
const megabytes = ({ pid }) => Math.round(Number(execFileSync("ps", ["-o", "rss=", "-p", String(pid)])) / 1024);

const runs = [];
for (const _ of [1, 2, 3]) {
  runs.push(await milliseconds(() => spawnSync(process.execPath, [CLI], { cwd: repository, stdio: "ignore" })));
}
const full = percentile(runs, 0.5);
console.log(`A full run takes ${Math.round(full)} ms.`);

const rows = {};
for (const file of files) {
  const editor = await Editor.start(repository);
  const saved = readFileSync(join(repository, file), "utf8");
  // No two texts are equal, so that nothing is answered from an earlier one.
  const keystroke = async (count) => {
    await editor.type(
      file,
      `${saved}\nlocals {\n  typed  = ${count}\n  reader = local.type${count % 2 ? "" : "d"}\n}\n`,
    );
    await editor.actions(file);
  };
  const first = await milliseconds(() => keystroke(0));
  const before = editor.markers.get(file)?.length ?? 0;

  const [samples, memory] = [[], []];
  for (let count = 1; count <= edits; count += 1) {
    samples.push(await milliseconds(() => keystroke(count)));
    if ((editor.markers.get(file)?.length ?? 0) !== before + (count % 2))
      throw new Error("the findings did not follow");
    if (count % Math.ceil(edits / 5) === 0) memory.push(megabytes(editor.server));
  }
  rows[file] = {
    "first, ms": Math.round(first),
    "median, ms": Math.round(percentile(samples, 0.5)),
    "95th percentile, ms": Math.round(percentile(samples, 0.95)),
    "full run / median": Math.round(full / percentile(samples, 0.5)),
    "hover, ms": Math.round(await milliseconds(() => editor.hover(file, "reader"))),
    "MB after each fifth": memory.join(" "),
  };
  await editor.stop();
}
console.table(rows);
