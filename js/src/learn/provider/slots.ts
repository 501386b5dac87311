// The places of a resource type that a configuration can fill, and configurations that fill some of them.

import type { Attribute, Block, CtyType, Nested } from "./schema.js";

export class Slot {
  /** As in `disk.0.size`. */
  readonly path: string;
  /** How the path starts at which a provider reports what is wrong here. It says nothing of the inside of a set. */
  readonly reportedAt: string;
  /** Itself first, and the root last. */
  readonly lineage: Slot[];
  children: Slot[] = [];
  isBlock = false;
  isSettable = true;
  isRequired = false;
  hasDeclaredMost = false;

  constructor(
    readonly name: string,
    /** A type's own name, as `string` or `list`. The one child of a collection stands for its items. */
    readonly kind: string,
    readonly parent?: Slot,
  ) {
    this.path = parent?.path ? `${parent.path}.${name}` : name;
    this.lineage = [this, ...(parent?.lineage ?? [])];
    const way = this.lineage.toReversed().slice(1);
    const named = way.slice(0, way.findIndex((slot) => slot.kind === "set") + 1 || way.length);
    this.reportedAt = trusted(named.map((slot) => slot.name).filter((name) => name !== ITEM));
  }

  get item(): Slot | undefined {
    return this.kind === "object" ? undefined : this.children[0];
  }

  /** Itself and all that can be set within it. */
  settable(): Slot[] {
    return this.isSettable ? [this, ...this.children.flatMap((child) => child.settable())] : [];
  }
}

const ITEM = "0";

/** Past its third name, the plugin SDK may give a path the name of a neighbour. */
export const trusted = (names: string[]) => names.slice(0, 3).join(".");

/** The framework names an item as `[0]`, or in a set by its value. */
export const withPlainPaths = (text: string) => text.replace(/\[(\d+|\*|"k\d+"|Value\(.*?\))\](?=[.",\]\s]|$)/g, ".0");

export function slotsOf(block: Block, name = "", parent?: Slot): Slot {
  const slot = new Slot(name, "object", parent);
  for (const [name, attribute] of Object.entries(block.attributes ?? {})) {
    const child = ofAttribute(attribute, name, slot);
    child.isSettable =
      Boolean(attribute.required || attribute.optional) && !(child.path === "id" && attribute.computed);
    child.isRequired = Boolean(attribute.required);
    slot.children.push(child);
  }
  for (const [name, nested] of Object.entries(block.block_types ?? {})) {
    slot.children.push(Object.assign(ofNested(nested, nested.block, name, slot), { isBlock: true }));
  }
  return slot;
}

function ofAttribute({ type = "dynamic", nested_type: nested }: Attribute, name: string, parent: Slot): Slot {
  return nested ? ofNested(nested, nested, name, parent) : ofType(type, name, parent);
}

function ofNested({ nesting_mode: mode, max_items: most }: Nested, block: Block, name: string, parent: Slot): Slot {
  if (!["list", "set", "map"].includes(mode)) return slotsOf(block, name, parent);
  const slot = new Slot(name, mode, parent);
  return Object.assign(slot, { children: [slotsOf(block, ITEM, slot)], hasDeclaredMost: Boolean(most) });
}

function ofType(type: CtyType, name: string, parent: Slot): Slot {
  const slot = new Slot(name, typeof type === "string" ? type : type[0], parent);
  if (typeof type === "string" || !["object", "list", "set", "map"].includes(type[0])) {
    slot.isSettable = ["string", "number", "bool"].includes(slot.kind);
  } else {
    const parts = type[0] === "object" ? Object.entries(type[1]) : [[ITEM, type[1]] as const];
    slot.children = parts.map(([name, type]) => ofType(type, name, slot));
  }
  return slot;
}

/** A value for each slot that is set: for a collection, how many items it has. `undefined` is any plain value. */
export type Filling = Map<Slot, string | number | undefined>;

/**
 * A whole configuration, as Terraform would send it, that has the slots of `filling` and those around them.
 * Unless it `isComplete`, it lacks the other required arguments, whose values would draw messages of their own.
 */
export function configuration(root: Slot, filling: Filling, isComplete: boolean): unknown {
  const present = new Set([root, ...[...filling.keys()].flatMap((slot) => slot.lineage)]);
  const value = (slot: Slot, index: number): unknown => {
    const given = filling.get(slot);
    if (slot.kind === "object") {
      return Object.fromEntries(slot.children.map((child) => [child.name, member(child)]));
    }
    const { item } = slot;
    if (!item) return given ?? { string: `a${index}`, number: index + 1, bool: true }[slot.kind] ?? null;
    const items = Array.from({ length: Number(given ?? 1) }, (_, index) => value(item, index));
    return slot.kind === "map" ? Object.fromEntries(items.map((item, index) => [`k${index}`, item])) : items;
  };
  const member = (slot: Slot): unknown => {
    if (present.has(slot) || (isComplete && slot.isRequired)) return value(slot, 0);
    return slot.isBlock && slot.item ? (slot.kind === "map" ? {} : []) : null;
  };
  return value(root, 0);
}
