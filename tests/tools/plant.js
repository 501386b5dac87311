// Plants one-line faults in real repositories, in memory, and counts how many give a new error or warning.
//
//   node tests/tools/plant.js CHECKOUTS [FAULTS_OF_EACH_KIND_IN_A_REPOSITORY [PATTERN_OF_KINDS]]

import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { lstatSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { eachCheckout, faults, load, OWN_BUILD } from "./checkouts.js";
import { KINDS } from "./planted-faults.js";

/** What is copied or completed before it runs, if it ever does. */
const NOT_RUN = /(^|\/)(docs|fixtures|snippets|testdata)\/|(sample|example|tests?\/|\.github\/).*\.tfvars$/;

const [checkouts, each = "2", chosen = "."] = process.argv.slice(2);
if (!checkouts) throw new Error("usage: plant.js CHECKOUTS [FAULTS_OF_EACH_KIND_IN_A_REPOSITORY [PATTERN_OF_KINDS]]");
const { validate, onDisk } = await load(OWN_BUILD);

function trackedTexts(fs) {
  const tracked = execFileSync("git", ["ls-files", "-z"], { encoding: "utf8", maxBuffer: 1 << 28 }).split("\0");
  const wanted = tracked.filter((file) => !NOT_RUN.test(file) && KINDS.some(({ files }) => files.test(file)));
  // A link is planted in at its target.
  const isLink = (file) => lstatSync(file, { throwIfNoEntry: false })?.isSymbolicLink();
  const texts = wanted.filter((file) => !isLink(file)).map((file) => [file, fs.read(file)]);
  return texts.filter(([, text]) => typeof text === "string");
}

/** The top-level block, or the task, that a line is in. */
function blockAround(lines, index) {
  const opens = (line) => /^[a-z]|^ *- name:/.test(line);
  const end = lines.findIndex((line, at) => at > index && opens(line));
  const start = lines.slice(0, index + 1).findLastIndex(opens);
  return lines.slice(Math.max(start, 0), end < 0 ? undefined : end).join("\n");
}

/** Whether a call in `user` that ends in a quoted path may read `file`. */
function mayRead(user, call, file) {
  const path = call.match(/"([^"]+)"$/)[1].replace(/^\$\{path\.(module|root)\}/, ".");
  const isPlain = call.includes("${path.") && !path.includes("${");
  return isPlain ? join(dirname(user), path) === file : basename(path) === basename(file);
}

/** Terraform never configures a provider that neither a resource nor a module beside it can use. */
function isIdleProvider(block, file, code) {
  const name = block.match(/^provider "(\w+)"/)?.[1];
  const user = new RegExp(`^(module |(resource|data) "${name}_)`, "m");
  return name && !code.some(([other, text]) => dirname(other) === dirname(file) && user.test(text));
}

/** The places where a kind applies, in an order that is arbitrary and the same on every run. */
function places(texts, { family, files, usedBy, block = /^/, line: pattern, planted }) {
  const code = texts.filter(([file]) => file.endsWith(".tf"));
  const uses = usedBy && code.flatMap(([user, text]) => (text.match(usedBy) ?? []).map((call) => [user, call]));
  const found = [];
  for (const [file, text] of texts) {
    if (!files.test(file) || uses?.every(([user, call]) => !mayRead(user, call, file))) continue;
    text.split("\n").forEach((line, index, lines) => {
      if (!pattern.test(line) || /^\s*(#|\/\/)/.test(line)) return;
      const around = blockAround(lines, index);
      if (!block.test(around) || (family === "provider" && isIdleProvider(around, file, code))) return;
      const rank = createHash("sha1").update(`${file}:${index}`).digest("hex");
      const text = () => lines.with(index, line.replace(pattern, planted)).join("\n");
      found.push({ file, line: index + 1, rank, text });
    });
  }
  return found.sort((a, b) => a.rank.localeCompare(b.rank)).slice(0, Number(each));
}

const fingerprints = (config) => faults(validate(config)).map(({ fingerprint }) => fingerprint);

const results = [];
for (const name of eachCheckout(checkouts)) {
  const config = onDisk();
  const known = faults(validate(config));
  const before = new Set(known.map(({ fingerprint }) => fingerprint));
  // Terraform never gets to a second fault in a file that does not parse.
  const unparsed = new Set(known.filter(({ rule }) => rule === "syntax-error").map(({ file }) => file));
  const texts = trackedTexts(config.fs).filter(([file]) => !unparsed.has(file));
  for (const kind of KINDS.filter((kind) => new RegExp(chosen).test(`${kind.family}: ${kind.name}`))) {
    for (const { file, line, text } of places(texts, kind)) {
      const fs = { read: (path) => (path === file ? text() : config.fs.read(path)), list: (at) => config.fs.list(at) };
      const shows = (scope) => fingerprints({ ...config, fs, ...scope }).some((each) => !before.has(each));
      // The file's own roots are quicker to check, but a fault between two roots needs both.
      const isCaught = shows({ targets: [file] }) || shows({});
      results.push({ ...kind, isCaught });
      if (!isCaught) console.log(`missed: ${kind.name} at ${name}/${file}:${line}`);
    }
  }
}
for (const group of [({ family, name }) => `${family}: ${name}`, ({ family }) => family, () => "all"]) {
  const count = (list, key) => list.filter((each) => group(each) === key).length;
  const caught = results.filter(({ isCaught }) => isCaught);
  const keys = [...new Set(KINDS.map(group))];
  console.table(
    Object.fromEntries(keys.map((key) => [key, { caught: count(caught, key), planted: count(results, key) }])),
  );
}
