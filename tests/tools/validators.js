// Compares preapply with `terraform validate` on resources that each set one argument, or two, to a random value.
//
//   node tests/tools/validators.js INITIALISED_ROOT [SAMPLES] [SEED]
//
// The root holds one provider and no resources. Samples are drawn from its schema, with no look at our packs.

import { spawnSync } from "node:child_process";
import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { load, OWN_BUILD } from "./checkouts.js";

const [root, samples = 2000, seed = 1] = process.argv.slice(2);
if (!root) throw new Error("usage: validators.js INITIALISED_ROOT [SAMPLES] [SEED]");

const STRINGS = [
  ...["web", "web-01", "Web_Server", "my app", "web.example.com", "-web", "web-", "1web", "a", "", "default", "*"],
  ...["enabled", "Enabled", "ENABLED", "STANDARD", "Standard", "tcp", "true", "8080", "30s", "PT5M", "eu-west-1"],
  ...["10.0.0.0/16", "10.0.0.1", "10.0.0.300/16", "2030-01-31", "2030-01-31T12:00:00Z", '{"a": 1}', "{a: 1}"],
  ...["arn:aws:iam::123456789012:role/web", "123456789012", "https://example.com/a", "admin@example.com"],
  ...[
    "0b1f6471-1bf0-4dda-aec3-111122223333",
    "production-europe-west-storefront-web",
    "long-".repeat(60).concat("name"),
  ],
];
const NUMBERS = [-1, 0, 1, 2, 7, 60, 443, 3600, 100000, 0.5];
/** Terraform takes seconds over each resource of the few types whose schema is larger. */
const LARGEST_BLOCK = 200_000;
const ABOUT_ARGUMENTS = /Conflicting|Invalid (combination|Attribute Combination)|must be specified/;
const OF_VALIDATORS = /^schema-(value-|argument-combination)/;

let state = Number(seed);
function random() {
  state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
  return state / 2 ** 32;
}
const pick = (items) => items[Math.floor(random() * items.length)];

function terraform(...words) {
  return JSON.parse(spawnSync("terraform", [...words, "-json"], { cwd: root, maxBuffer: Infinity }).stdout);
}

const literal = (type) => JSON.stringify({ string: pick(STRINGS), number: pick(NUMBERS), bool: true }[type]);
const settable = ({ attributes = {} }) =>
  Object.entries(attributes).filter(([name, it]) => name !== "id" && (it.optional || it.required) && literal(it.type));

/** The lines of what `block` requires beside `own`. A provider skips a nested block that holds an unknown. */
function required(block, own, isNested) {
  const value = (type) => (isNested && { string: '"web"', number: 1, bool: true }[type]) || "var.unset";
  const attributes = Object.entries(block.attributes ?? {}).filter(([name, it]) => it.required && !own.includes(name));
  const blocks = Object.entries(block.block_types ?? {}).filter(([name, it]) => it.min_items && !own.includes(name));
  return [
    ...attributes.map(([name, { type }]) => `${name} = ${value(type)}`),
    ...blocks.flatMap(([name, it]) => [`${name} {`, ...required(it.block, [], isNested), "}"]),
  ];
}

/** The lines of a body, of which those under test end in a comment. */
function body(block, depth) {
  const [name, nested] = pick(Object.entries(block.block_types ?? {}).filter(([name]) => name !== "timeouts")) ?? [];
  if (nested && depth < 2 && random() < 0.4) {
    return [...required(block, [name], depth > 0), `${name} {`, ...body(nested.block, depth + 1), "}"];
  }
  const chosen = new Map([pick(settable(block)), random() < 0.1 && pick(settable(block))].filter(Boolean));
  const tested = [...chosen].map(([name, { type }]) => `${name} = ${literal(type)} # tested`);
  return [...required(block, [...chosen.keys()], depth > 0), ...tested];
}

/** Whether a nested block needs a list or a map. It gets an unknown, so that silence says nothing of the block. */
function hasNestedUnknown(lines) {
  const depthAt = (index) => lines.slice(0, index).reduce((sum, line) => sum + line.endsWith(" {") - (line === "}"), 0);
  return lines.some((line, index) => line.endsWith("var.unset") && depthAt(index) > 0);
}

const [schema] = Object.values(terraform("providers", "schema").provider_schemas);
const types = Object.entries(schema.resource_schemas).filter(([, type]) => JSON.stringify(type).length < LARGEST_BLOCK);
const lines = ['variable "unset" {}'];
const cases = Array.from({ length: samples }, (_, index) => {
  const [type, { block }] = pick(types);
  const start = lines.length + 1;
  lines.push(`resource "${type}" "sample_${index}" {`, ...body(block, 0), "}");
  const tested = lines.slice(start).flatMap((line, offset) => (line.endsWith("# tested") ? start + 1 + offset : []));
  return { type, start, end: lines.length, tested, isSkipped: hasNestedUnknown(lines.slice(start)) };
});

const file = join(root, "samples.tf");
writeFileSync(file, `${lines.join("\n")}\n`);
const real = terraform("validate").diagnostics.filter(({ severity, range }) => severity === "error" && range);
const build = await load(OWN_BUILD);
process.chdir(root);
const ours = build.validate(build.onDisk()).diagnostics.filter(({ severity }) => severity === "error");
rmSync("samples.tf");

const tally = { refused: 0, caught: 0, accepted: 0, false: 0 };
for (const { type, start, end, tested, isSkipped } of cases) {
  const isWithin = ({ range }) => range.start.line >= start && range.start.line <= end;
  const isOnTested = ({ range }) => tested.includes(range.start.line);
  const refusal = real.find(isOnTested);
  const ofValidator = ours.filter(isWithin).find(({ rule }) => OF_VALIDATORS.test(rule));
  const shown = `${type}: ${tested.map((line) => lines[line - 1].slice(0, 70)).join(", ")}`;
  if (refusal) {
    const words = `${refusal.summary} ${refusal.detail}`.replace(/\s+/g, " ");
    // A fault among several arguments has no one line.
    const isCaught = ours.some(isOnTested) || (ABOUT_ARGUMENTS.test(words) && ofValidator);
    tally.refused += 1;
    if (isCaught) tally.caught += 1;
    else console.log(`missed ${shown}\n    ${words.slice(0, 200)}`);
  } else if (!real.some(isWithin) && tested.length > 0 && !isSkipped) {
    tally.accepted += 1;
    if (ofValidator) tally.false += 1;
    if (ofValidator) console.log(`FALSE ${shown}\n    ${ofValidator.message}`);
  }
}
console.log(tally);
