// Writes the packs of providers into knowledge/packs/providers.
//
//   npm run packs -- [NAME...]
//
// What takes long to draw out is kept in ~/.cache/preapply/providers. Delete a release's JSON there to draw it again.

import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { type Credit, instantiate, providerPack } from "../../js/src/core.js";
import { Memory } from "../../js/src/learn/provider/probe.js";
import type { Block, ProviderSchema } from "../../js/src/learn/provider/schema.js";
import { packsBeside } from "../../js/src/packs/on-disk.js";
import { builtIn, fromBinary, install } from "./binaries.js";
import { fromBindings } from "./bindings.js";
import { CACHE, PROVIDERS, type Provider, TERRAFORM } from "./releases.js";

const FOLDER = "knowledge/packs/providers";
const PACK_TOOL = ["run", "--quiet", "-p", "preapply-knowledge", "--example", "pack", "--"];

/** Terraform 1.16 gave `terraform_data` this block. */
const STORE: Block = {
  attributes: {
    ...Object.fromEntries(["input", "version"].map((name) => [name, { type: "dynamic", optional: true }])),
    ...Object.fromEntries(["sensitive", "replace"].map((name) => [name, { type: "bool", optional: true }])),
    output: { type: "dynamic", computed: true },
    sensitive_output: { type: "dynamic", computed: true, sensitive: true },
  },
};

async function cached<T>(name: string, make: () => T | Promise<T>): Promise<T> {
  const file = join(CACHE, `${name}.json`);
  console.error(name);
  if (!existsSync(file)) writeFileSync(file, JSON.stringify(await make()));
  return JSON.parse(readFileSync(file, "utf8"));
}

/** Gives the name of the pack. With a `base`, it stores only how it differs from that pack. */
function write(name: string, schema: ProviderSchema, credit: Credit, base?: string): string {
  const file = join(FOLDER, `${name}.pack`);
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, providerPack(schema, [credit]));
  if (base) execFileSync("cargo", [...PACK_TOOL, "base", `providers/${name}`, `providers/${base}`]);
  return name;
}

async function generate({ source, binaries = [], bindings = [], license = "MPL-2.0", twin }: Provider): Promise<void> {
  const [name, memory, schemas] = [basename(source), new Memory(), new Map<string, ProviderSchema>()];
  rmSync(join(FOLDER, source), { recursive: true, force: true });
  let newestBinary: string | undefined;
  for (const version of binaries) {
    const schema = await cached(`${name}-${version}`, () => fromBinary(name, version, memory));
    const credit = { name: `terraform-provider-${name}`, version, license };
    const written = write(`${source}/${version}`, schema, credit, newestBinary);
    newestBinary ??= written;
    schemas.set(version, schema);
  }
  const olderThan = (version: string) => {
    const isOlder = (own: string) => own.localeCompare(version, "en", { numeric: true }) < 0;
    const ofTwin = twin?.binaries?.find(isOlder);
    if (twin && ofTwin) return install(basename(twin.source), ofTwin).schema;
    return [...schemas].find(([own]) => isOlder(own))?.[1] ?? {};
  };
  let newestNames: string | undefined;
  for (const requirement of bindings) {
    const { version, schema } = await cached(requirement, () => fromBindings(requirement, olderThan));
    const [from = "", own = ""] = requirement.split("==");
    const ofTwin = twin && `${twin.source}/${version}+names`;
    const base = ofTwin && existsSync(join(FOLDER, `${ofTwin}.pack`)) ? ofTwin : (newestNames ?? newestBinary);
    const credit = { name: from, version: own, license: "MPL-2.0" };
    const written = write(`${source}/${version}+names`, schema, credit, base);
    newestNames ??= written;
  }
}

async function main(names: string[]): Promise<void> {
  instantiate(readFileSync("js/dist/core_bg.wasm"), packsBeside("js/dist"));
  mkdirSync(CACHE, { recursive: true });
  const isWanted = (name: string) => names.length === 0 || names.includes(name);
  if (isWanted("terraform")) {
    const schema = builtIn();
    const data = schema.resource_schemas?.terraform_data?.block ?? {};
    data.block_types = { store: { nesting_mode: "single", block: STORE } };
    write(`terraform.io/builtin/terraform/${TERRAFORM}`, schema, {
      name: "terraform",
      version: TERRAFORM,
      license: "BUSL-1.1",
    });
  }
  for (const provider of PROVIDERS) {
    if ([provider, provider.twin].some((each) => each && isWanted(basename(each.source)))) await generate(provider);
  }
}

main(process.argv.slice(2));
