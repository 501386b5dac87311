// Times whole processes, as users run them.
//
//   node tests/tools/benchmark.js [--root ROOT]... [REPOSITORY...]
//
// It compares preapply with tflint, if that is on PATH, on each of these and on a made root with eight scenarios.
// Then it shows what ten times the input costs, and the costliest of the hard inputs.

import { spawnSync } from "node:child_process";
import { basename, join } from "node:path";
import { parseArgs } from "node:util";
import { LARGE, MISTYPED, PAST_A_LIMIT } from "../hosts/hard-inputs.js";
import { MANY_FAULTS } from "../hosts/many-faults.js";
import { Folder } from "../hosts/support.js";
import { OWN_BUILD } from "./checkouts.js";
import { bucket, cluster, NETWORK, stateReader, subnet, times } from "./made-projects.js";

const { values, positionals: repositories } = parseArgs({
  options: { root: { type: "string", multiple: true, default: [] } },
  allowPositionals: true,
});

const scratch = new Folder({
  "memory.cjs": 'process.on("exit", () => console.error(process.resourceUsage().maxRSS));',
});

// Extra certificates make Node slow to start, whatever it runs.
const env = { ...process.env, NODE_EXTRA_CA_CERTS: undefined };
const reportMemory = scratch.at("memory.cjs");

const PREAPPLY = ["node", join(OWN_BUILD, "cli.cjs")];

function timed(cwd, [program, ...args]) {
  const start = performance.now();
  const { error } = spawnSync(program, args, { cwd, env, stdio: "ignore" });
  return error ? Number.NaN : (performance.now() - start) / 1000;
}

/** The commands take turns, so that a slow spell of the host weighs on all of them. */
function medianSeconds(runs, cwd, ...commands) {
  const turns = times(runs, () => commands.map((command) => timed(cwd, command)));
  return commands.map((_, index) => turns.map((turn) => turn[index]).sort((a, b) => a - b)[runs >> 1]);
}

function megabytesOf(cwd) {
  const args = ["--require", reportMemory, PREAPPLY[1]];
  return Number(spawnSync("node", args, { cwd, env, stdio: ["ignore", "ignore"] }).stderr) / 1024;
}

const preapply = (cwd, runs) => ({ megabytes: megabytesOf(cwd), seconds: medianSeconds(runs, cwd, PREAPPLY)[0] });

const project = (name, files) => scratch.into(name).write(files).path;

const SHAPES = {
  roots: (size) => Object.fromEntries(times(size / 10, (n) => [`r${n}/main.tf`, NETWORK + times(5, cluster).join("")])),
  "roots that read state": (size) =>
    Object.fromEntries(times(size / 10, (n) => [`r${n}/main.tf`, NETWORK + stateReader(n)])),
  resources: (size) => ({ "main.tf": NETWORK + times(size, (n) => bucket(`b${n}`)).join("") }),
  instances: (size) => ({ "main.tf": NETWORK + bucket("b", `count = ${size * 4}`) }),
  subnets: (size) => ({ "main.tf": NETWORK + times(size, subnet).join("") }),
};

const madeRoot = project("root of 1,500 lines, 8 scenarios", {
  "main.tf": NETWORK + times(58, cluster).join(""),
  ...Object.fromEntries(times(8, (n) => [`env/e${n}.tfvars`, `environment = "e${n}"\n`])),
});
const round = (number, digits = 2) => Number(number.toFixed(digits));

const againstTflint = [madeRoot, ...values.root, ...repositories].map((folder) => {
  const megabytes = megabytesOf(folder);
  const [runs, ...recursive] = repositories.includes(folder) ? [3, "--recursive"] : [21];
  const [seconds, tflint] = medianSeconds(runs, folder, PREAPPLY, ["tflint", "--call-module-type=local", ...recursive]);
  const row = { seconds: round(seconds, 3), megabytes: round(megabytes, 0), tflint: round(tflint) };
  return [basename(folder), { ...row, "times faster": round(tflint / seconds, 1) }];
});
console.table(Object.fromEntries(againstTflint));

function growth(name, shape, size) {
  const [small, large] = [size, 10 * size].map((size) => preapply(project(`${name}-${size}`, shape(size)), 3));
  const ratios = { time: round(large.seconds / small.seconds, 1), memory: round(large.megabytes / small.megabytes, 1) };
  return [`ten times the ${name}`, { seconds: round(large.seconds), megabytes: round(large.megabytes, 0), ...ratios }];
}
console.table(Object.fromEntries(Object.entries(SHAPES).map(([name, shape]) => growth(name, shape, 2000))));
console.table(Object.fromEntries(Object.entries(MANY_FAULTS).map(([name, [, shape]]) => growth(name, shape, 1000))));

for (const inputs of [{ ...PAST_A_LIMIT, ...MISTYPED }, LARGE]) {
  const costs = Object.entries(inputs).map(([name, files]) => {
    const { seconds, megabytes } = preapply(project(name, files()), 1);
    return { name, seconds: round(seconds), megabytes: round(megabytes, 0) };
  });
  const most = (measure) => costs.toSorted((a, b) => b[measure] - a[measure])[0];
  console.table({ [`slowest of ${costs.length}`]: most("seconds"), largest: most("megabytes") });
}
console.log(`Node alone starts in ${round(medianSeconds(7, scratch.path, ["node", "-e", "0"])[0], 3)} s`);
