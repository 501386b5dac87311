// Draws out which arguments of a type exclude or need each other.

import type { Refusal } from "./plugin.js";
import type { Check } from "./schema.js";
import { type Filling, type Slot, trusted, withPlainPaths } from "./slots.js";

type Kind = "conflicts" | "requires" | "exactly_one" | "at_least_one";

export interface Relation {
  kind: Kind;
  slots: Slot[];
  /** The object whose presence makes it count. */
  within: Slot;
}

export type Validate = (filling: Filling) => Promise<Refusal[]>;

/** The words of the plugin SDK and of the framework's validators. `own` is the argument that complains. */
const WORDINGS: [Kind | "together", RegExp][] = [
  ["conflicts", /^"(?<own>[^"]+)": conflicts with (?<others>\S+)$/],
  ["exactly_one", /^"(?<own>[^"]+)": only one of `(?<others>[^`]+)` can be specified/],
  ["at_least_one", /^"(?<own>[^"]+)": one of `(?<others>[^`]+)` must be specified/],
  ["requires", /^"(?<own>[^"]+)": all of `(?<others>[^`]+)` must be specified/],
  ["conflicts", /^Attribute "(?<others>[^"]+)" cannot be specified when "(?<own>[^"]+)" is specified\.?$/],
  ["requires", /^Attribute "(?<others>[^"]+)" must be specified when "(?<own>[^"]+)" is specified\.?$/],
  ["exactly_one", /^(No|\d+) attributes? specified when one \(and only one\) of \[(?<others>.+)\] is required/],
  ["at_least_one", /^At least one attribute out of \[(?<others>.+)\] must be specified/],
  ["conflicts", /^These attributes cannot be configured together: \[(?<others>.+)\]/],
  ["exactly_one", /^Exactly one of these attributes must be configured: \[(?<others>.+)\]/],
  ["at_least_one", /^At least one of these attributes must be configured: \[(?<others>.+)\]/],
  ["together", /^These attributes must be configured together: \[(?<others>.+)\]/],
];

/** The framework names a parent as `<`. */
function resolved(path: string): string {
  const way: string[] = [];
  for (const step of path.trim().split(".")) {
    if (step === "<") way.pop();
    else way.push(step);
  }
  return way.join(".");
}

const keyOf = ({ kind, slots, within }: Relation) =>
  `${kind} ${slots.map((slot) => slot.path)} ${kind.endsWith("one") ? within.path : ""}`;

export class Relations {
  private readonly found = new Map<string, Relation>();
  private readonly byPath: Map<string, Slot>;
  private readonly rivals = new Map<Slot, Set<Slot>>();
  private readonly arguments: Slot[];

  constructor(
    private readonly root: Slot,
    private readonly validate: Validate,
  ) {
    this.byPath = new Map(root.settable().map((slot) => [slot.path, slot]));
    this.arguments = [...this.byPath.values()].filter((slot) => slot.parent?.kind === "object");
  }

  async search(): Promise<void> {
    const objects = [...this.byPath.values()].filter((slot) => slot.kind === "object");
    for (const depth of new Set(objects.map((slot) => slot.lineage.length))) {
      await this.tryAll(objects.filter((slot) => slot.lineage.length === depth));
    }
    // Each conflict that is found splits the arguments into more groups, in which those behind it show.
    for (let known = -1; known < this.found.size; ) {
      known = this.found.size;
      await this.tryAll(this.arguments);
    }
    // Some half holds the one and not the other of any two.
    for (let bit = 1; bit < this.arguments.length; bit *= 2) {
      for (const side of [0, bit]) await this.tryAll(this.arguments.filter((_, index) => (index & bit) === side));
    }
    // An argument tells only of its first conflict.
    for (const [slot] of this.rivals) {
      for (let known = -1; known < this.found.size; ) {
        known = this.found.size;
        await this.attempt([slot, ...[...this.rivals.keys()].filter((other) => !this.exclude(slot, other))]);
      }
    }
  }

  /** Whether setting both gives a conflict, behind which a provider checks nothing more of them. */
  private exclude(one: Slot, other: Slot): boolean {
    return one.lineage.some(
      (own) => this.rivals.has(own) && other.lineage.some((slot) => this.rivals.get(own)?.has(slot)),
    );
  }

  /** Whether `slot` excludes any of `others`. */
  excludesAny(slot: Slot, others: Iterable<Slot>): boolean {
    return slot.lineage.some((own) => this.rivals.has(own)) && [...others].some((other) => this.exclude(slot, other));
  }

  /** What must be set for a provider to look at `slot`. */
  needs(slot: Slot): Slot[] {
    const { lineage } = slot;
    const applies = ({ kind, slots: [first] }: Relation) => kind === "requires" && first && lineage.includes(first);
    return [...this.found.values()].filter(applies).flatMap(({ slots }) => slots.slice(1));
  }

  /** Those that the smallest configuration which breaks them bears out, each with the path that it belongs at. */
  async confirmed(): Promise<[string, Check][]> {
    const all = [...this.found.values()];
    const checks: [string, Check][] = [];
    for (const relation of all.filter((relation) => !all.some((other) => implies(other, relation)))) {
      const { kind, slots, within } = relation;
      const breaking = { conflicts: slots.slice(0, 2), requires: slots.slice(0, 1), exactly_one: [], at_least_one: [] };
      const again = await this.attempt([within, ...breaking[kind]]);
      const isSame = (other: Relation) => keyOf({ ...other, kind }) === keyOf(relation);
      if (again.some(isSame)) checks.push(asCheck(relation, this.root));
    }
    return checks;
  }

  private async tryAll(slots: Slot[]): Promise<void> {
    const groups: Slot[][] = [];
    for (const slot of slots) {
      const group = groups.find((group) => !this.excludesAny(slot, group));
      if (group) group.push(slot);
      else groups.push([slot]);
    }
    for (const group of groups) await this.attempt(group);
  }

  private async attempt(slots: Slot[]): Promise<Relation[]> {
    const refusals = await this.validate(new Map(slots.map((slot) => [slot, undefined])));
    const relations = refusals.flatMap((refusal) => this.read(refusal));
    for (const relation of relations.filter((relation) => !this.found.has(keyOf(relation)))) {
      this.found.set(keyOf(relation), relation);
      for (const slot of ["conflicts", "exactly_one"].includes(relation.kind) ? relation.slots : []) {
        const others = relation.slots.filter((other) => !other.lineage.includes(slot) && !slot.lineage.includes(other));
        this.rivals.set(slot, new Set([...(this.rivals.get(slot) ?? []), ...others]));
      }
    }
    return relations;
  }

  private read({ detail, names }: Refusal): Relation[] {
    const text = withPlainPaths(detail);
    for (const [kind, wording] of WORDINGS) {
      const { own, others } = wording.exec(text)?.groups ?? {};
      if (!others) continue;
      const reported = this.arguments.filter((slot) => slot.reportedAt === trusted(names));
      // Within a set or deep down, only the message can tell which argument complains.
      if (!own && reported.length > 1) return [];
      const first = own ? this.byPath.get(own) : reported[0];
      const named = others.split(",").map((path) => this.byPath.get(resolved(path)));
      const isComplete = (slots: (Slot | undefined)[]): slots is Slot[] => !slots.includes(undefined);
      const all = [...new Set(own || first ? [first, ...named] : named)];
      if (!isComplete(all) || all.length < 2) return [];
      const within = first?.parent ?? this.root;
      const sorted = all.toSorted((a, b) => (a.path < b.path ? -1 : 1));
      if (kind === "requires") return [{ kind, slots: all, within }];
      if (kind !== "together") return [{ kind, slots: sorted, within }];
      return sorted.map((slot) => ({ kind: "requires", slots: [...new Set([slot, ...sorted])], within }));
    }
    return [];
  }
}

function implies(strong: Relation, weak: Relation): boolean {
  const isWithin = strong !== weak && weak.within.lineage.includes(strong.within);
  const isPart = weak.slots.every((slot) => strong.slots.includes(slot));
  if (!isWithin || !isPart || !strong.kind.endsWith("one")) return false;
  if (weak.kind === "conflicts") return strong.kind === "exactly_one";
  return weak.slots.length === strong.slots.length && [strong.kind, "at_least_one"].includes(weak.kind);
}

/** It belongs to the innermost object that holds all of its arguments, so that it counts in each repeat of that. */
function asCheck({ kind, slots, within }: Relation, root: Slot): [string, Check] {
  const holdsAll = (object: Slot) => slots.every((slot) => slot.parent?.lineage.includes(object));
  const owner = within.lineage.find((slot) => slot.kind === "object" && holdsAll(slot)) ?? root;
  const way = (slot: Slot) => slot.path.slice(owner.path ? owner.path.length + 1 : 0);
  const check = { [kind]: slots.map(way) };
  const isConditional = kind.endsWith("one") && within !== owner;
  // biome-ignore lint/suspicious/noThenProperty: it is a key of the pack format
  return [owner.path, isConditional ? { when: { field: way(within), then: [check] } } : check];
}
