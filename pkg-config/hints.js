// V8 compiles a wasm function at its first call, and the run waits. That is a third of a small run. The command lets
// V8 read a `compilationHints` section, which has it compile what a typical run calls ahead, and on all cores.
// Other engines skip the section.

import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { ROOT, run } from "./shell.js";
import { PACKS } from "./shipped-packs.js";

const TYPICAL_PROJECT = join(ROOT, "pkg-config/typical-project");

// The low two bits of a hint are its strategy. The rest asks for the baseline compiler, and for no other.
const AT_FIRST_CALL = 0;
const BEFORE_THE_START = 0b01_01_10;
const IN_THE_BACKGROUND = 0b01_01_11;
/** The share of the called functions that are needed before the background would get to them. */
const EARLY = 1 / 3;

const CODE_SECTION = 10;
const HEADER_BYTES = 8;
const PROFILE_HASH_BYTES = 8;

/** For each function, 1 if a run calls it first, 2 if second and so on, or else 0. */
async function orderOfCalls(wasm) {
  const instrumented = join(ROOT, "target/instrumented.wasm");
  run("wasm-split", "--instrument", wasm, "--output", instrumented);
  const core = await import(pathToFileURL(join(dirname(wasm), "core.js")));
  const { memory, __write_profile: writeProfile } = core.initSync({ module: readFileSync(instrumented) });
  const entryOf = (entry) => ({ name: entry.name, kind: entry.isFile() ? "file" : "folder" });
  const filesIn = (root) => ({
    read: (file) => readFileSync(join(root, file), "utf8"),
    list: (folder) => readdirSync(join(root, folder), { withFileTypes: true }).map(entryOf),
  });
  core.shelve(filesIn(PACKS));
  core.render({ fs: filesIn(TYPICAL_PROJECT), targets: ["."], working_folder: "." }, ["text"], true);
  const size = writeProfile(0, memory.buffer.byteLength);
  return [...new Uint32Array(memory.buffer.slice(PROFILE_HASH_BYTES, size))];
}

const leb128 = (number) => (number < 128 ? [number] : [(number % 128) + 128, ...leb128(number >>> 7)]);
const withLength = (bytes) => [...leb128(bytes.length), ...bytes];

/** Each section is its id, its size in LEB128, and its content. */
function startOfCode(bytes, section = HEADER_BYTES) {
  if (bytes[section] === CODE_SECTION) return section;
  const end = bytes.findIndex((byte, at) => at > section && byte < 128) + 1;
  const size = bytes.subarray(section + 1, end).reduceRight((high, byte) => high * 128 + (byte % 128), 0);
  return startOfCode(bytes, end + size);
}

export async function addHints(wasm) {
  const order = await orderOfCalls(wasm);
  const lastEarly = Math.max(...order) * EARLY;
  const hints = order.map((nth) =>
    nth === 0 ? AT_FIRST_CALL : nth <= lastEarly ? BEFORE_THE_START : IN_THE_BACKGROUND,
  );
  const section = [0, ...withLength([...withLength(Buffer.from("compilationHints")), ...withLength(hints)])];
  const bytes = readFileSync(wasm);
  const code = startOfCode(bytes);
  writeFileSync(wasm, Buffer.concat([bytes.subarray(0, code), Buffer.from(section), bytes.subarray(code)]));
}
