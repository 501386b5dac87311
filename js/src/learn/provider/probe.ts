// Draws out the validators of a provider's types by giving it values and reading what it says.

import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Batches } from "./batches.js";
import { Plugin } from "./plugin.js";
import { Relations, type Validate } from "./relations.js";
import { type Check, type Checks, type ProviderSchema, SECTIONS } from "./schema.js";
import { configuration, type Slot, slotsOf, withPlainPaths } from "./slots.js";
import { type Ask, countChecks, isAboutCount, valueChecks } from "./values.js";

/** A provider takes long over each call for a larger type. A few of AWS's have tens of thousands. */
const MOST_SLOTS = 2500;
const MANY_ITEMS = 51;
const TYPES_AT_ONCE = 4;

/** What has been drawn out so far, so that a validator which many types or releases share is probed once. */
export class Memory {
  private readonly byArgument = new Map<string, Map<string, Check[]>>();

  /** Of what a type names itself, the same words may stand for different limits. */
  of(type: string, slot: Slot): Map<string, Check[]> {
    const isShared = /^(\w+_(name|id|arn)|tags\.0|timeouts\.\w+)$/.test(slot.path);
    const key = isShared ? slot.path : `${type} ${slot.path}`;
    const known = this.byArgument.get(key) ?? new Map();
    this.byArgument.set(key, known);
    return known;
  }
}

export interface Job {
  program: string;
  /** Each type that is wanted gets its `checks`. */
  schema: ProviderSchema;
  isWanted(type: string): boolean;
  memory?: Memory;
  onProgress(done: number, total: number): void;
}

/** Gives the types that could not be probed, as they are too large or the provider crashed on them. */
export async function probe({ program, schema, isWanted, memory = new Memory(), onProgress }: Job): Promise<string[]> {
  const types = SECTIONS.flatMap((section) =>
    Object.entries(schema[section] ?? {}).flatMap(([name, type]) => (isWanted(name) ? [{ section, name, type }] : [])),
  );
  const skipped: string[] = [];
  const scratch = mkdtempSync(join(tmpdir(), "preapply-"));
  const [waiting, suspects] = [[...types], types.slice(0, 0)];
  try {
    while (waiting.length + suspects.length > 0) {
      // A crash fails all that are under way, so each gets a second try by itself. A validator may also crash where a
      // required argument is null, which Terraform never sends.
      const isSecondTry = suspects.length > 0;
      const plugin = await Plugin.start(program, scratch);
      const work = async () => {
        for (const next of drained(isSecondTry ? suspects : waiting)) {
          const { section, name, type } = next;
          const root = slotsOf(type.block);
          const validate: Validate = (filling) =>
            plugin.validate(section, name, configuration(root, filling, isSecondTry));
          const slots = root
            .settable()
            .filter((slot) => !isSecondTry || slot.reportedAt === slot.path.replaceAll(".0", ""));
          try {
            if (slots.length > MOST_SLOTS) skipped.push(name);
            else type.checks = await probeType(root, slots, validate, (slot) => memory.of(name, slot));
          } catch {
            return isSecondTry ? skipped.push(name) : suspects.push(next);
          }
          onProgress(types.length - waiting.length - suspects.length, types.length);
        }
      };
      await Promise.all(Array.from({ length: isSecondTry ? 1 : TYPES_AT_ONCE }, work));
      plugin.stop();
    }
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
  return skipped.sort();
}

function* drained<T>(queue: T[]): Generator<T> {
  for (let next = queue.shift(); next; next = queue.shift()) yield next;
}

type Known = (slot: Slot) => Map<string, Check[]>;

async function probeType(root: Slot, slots: Slot[], validate: Validate, known: Known): Promise<Checks> {
  const relations = new Relations(root, validate);
  await relations.search();
  const found = await relations.confirmed();
  const batches = new Batches(relations, validate);
  const learn = async (slot: Slot, ask: Ask) => {
    const ofValue: Ask = async (sample) => (await ask(sample)).filter((message) => !isAboutCount(message));
    if (slot.kind === "string" || slot.kind === "number") return valueChecks(slot.kind, ofValue, known(slot));
    if (!["list", "set"].includes(slot.kind) || slot.hasDeclaredMost) return [];
    // A block around it, or a list within it, may complain of its own count.
    const isOwn = (message: string) => withPlainPaths(message).includes(` ${slot.path} `);
    return countChecks(slot.item?.kind === "object" ? 2 : MANY_ITEMS, async (count) =>
      (await ask(count)).filter(isOwn),
    );
  };
  const learned = await batches.run(slots.map((slot) => learn(slot, (sample) => batches.ask(slot, sample))));
  const checks: Checks = {};
  const ofValues = slots.flatMap((slot, index) => (learned[index] ?? []).map((check) => [slot.path, check] as const));
  for (const [path, check] of [...ofValues, ...found]) checks[path] = [...(checks[path] ?? []), check];
  return checks;
}
