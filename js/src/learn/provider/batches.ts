// Puts the questions about many slots into one configuration, as long as their answers can be told apart.

import type { Refusal } from "./plugin.js";
import type { Sample } from "./readings.js";
import type { Relations, Validate } from "./relations.js";
import { type Filling, type Slot, trusted, withPlainPaths } from "./slots.js";

/** What a provider says of which arguments are set, and not of their values. */
const ABOUT_PRESENCE =
  /^(Missing (required argument|(Attribute )?Configuration)|Invalid (Attribute Combination|combination|Block)|Conflicting conf)/;

interface Question {
  slot: Slot;
  sample: Sample;
  answer(messages: string[]): void;
  /** No other question in its batch is reported at the same path. */
  isApart: boolean;
}

export class Batches {
  private waiting: Question[] = [];
  /** Slots whose messages do not name them. */
  private readonly nameless = new Set<Slot>();

  constructor(
    private readonly relations: Relations,
    private readonly validate: Validate,
  ) {}

  ask(slot: Slot, sample: Sample): Promise<string[]> {
    return new Promise((answer) => this.waiting.push({ slot, sample, answer, isApart: this.nameless.has(slot) }));
  }

  /** Answers questions until `askers` have no more. */
  async run<T>(askers: Promise<T>[]): Promise<T[]> {
    const all = Promise.all(askers);
    // A failure surfaces below, once the others have had their answers.
    all.catch(() => {});
    while (this.waiting.length > 0) {
      const [groups, filling] = this.next();
      const refusals = (await this.validate(filling)).filter(({ summary }) => !ABOUT_PRESENCE.test(summary));
      for (const [path, group] of groups) {
        this.answer(group, refusals.filter(({ names }) => trusted(names) === path).map(words));
      }
      await new Promise(setImmediate);
    }
    return all;
  }

  private answer(group: Question[], messages: string[]): void {
    const named = messages.map((message) => namedIn(message, group));
    const unclear = new Set(named.flatMap((some) => (some.length === 1 ? [] : some.length > 1 ? some : group)));
    for (const question of group) {
      if (group.length === 1) {
        if (unclear.size > 0) this.nameless.add(question.slot);
        question.answer(messages);
      } else if (unclear.has(question)) this.waiting.push({ ...question, isApart: true });
      else question.answer(messages.filter((_, index) => named[index]?.[0] === question));
    }
  }

  private next(): [Map<string, Question[]>, Filling] {
    const [groups, filling, around] = [new Map<string, Question[]>(), new Map() as Filling, new Set<Slot>()];
    this.waiting = this.waiting.filter((question) => {
      const { slot, sample, isApart } = question;
      const group = groups.get(slot.reportedAt) ?? [];
      if (group.length > 0 && (isApart || group[0]?.isApart)) return true;
      if (around.has(slot) || slot.lineage.some((outer) => filling.get(outer) !== undefined)) return true;
      // What a needed argument drew would be taken for this one's.
      const needed = this.relations.needs(slot).filter((other) => other.reportedAt !== slot.reportedAt);
      if ([slot, ...needed].some((own) => this.relations.excludesAny(own, filling.keys()))) return true;
      for (const other of needed) filling.set(other, filling.get(other));
      filling.set(slot, sample);
      for (const outer of slot.lineage) around.add(outer);
      groups.set(slot.reportedAt, [...group, question]);
      return false;
    });
    return [groups, filling];
  }
}

/** A message may quote the longest sample, over which our patterns would take long. */
const words = ({ summary, detail }: Refusal) => `${summary}\n${detail}`.trim().replace(/q{200,}/gi, "…");

/** The questions whose slot the message names by its path or, where validators put a name, by that. */
function namedIn(message: string, group: Question[]): Question[] {
  const paths = new Set(withPlainPaths(message).match(/\b\w+(\.\w+)+/g));
  const byPath = group.filter(({ slot }) => paths.has(slot.path));
  if (byPath.length > 0) return byPath;
  const [, name] = /^(?:expected (?:length of |value of )?"?|invalid value for |")(\w+)[" ]/.exec(message) ?? [];
  return group.filter(({ slot }) => (slot.name === "0" ? slot.parent : slot)?.name === name);
}
