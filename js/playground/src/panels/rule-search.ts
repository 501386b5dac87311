// Finds rules by a few words, or by an error as the real tool printed it.

import MiniSearch from "minisearch";
import type { Rule } from "../../../src/types.js";

/** Every error has these, and they tell nothing of it. */
const NOISE = new Set("a an and error errors failed fatal for in is of on or the to with".split(" "));
/** Of the rules that hold only some of the words, those that score this share of the best are shown. */
const LEAST_SHARE = 0.4;

/** Terraform's headlines that several faults share, and that are therefore no rule's own phrase. The usual fault is first. */
const HEADLINES: Record<string, string[]> = {
  "invalid count argument": ["count-unknown", "count-type"],
  "invalid for_each argument": ["for-each-unknown", "for-each-type"],
  "unsupported argument": ["schema-argument-unknown", "module-input-unknown"],
  "unsupported block type": ["schema-argument-unknown"],
  "unsupported attribute": ["schema-attribute-unknown", "index-invalid"],
};

export class RuleSearch {
  private readonly index = new MiniSearch<Rule>({
    fields: ["id", "real_errors", "summary", "family", "details"],
    tokenize: (text) => text.split(/[^\p{L}\p{N}]+/u),
    processTerm: (term) => !NOISE.has(term.toLowerCase()) && term.toLowerCase(),
    searchOptions: { prefix: true, boost: { id: 4, real_errors: 4, summary: 2 } },
  });

  constructor(rules: Rule[]) {
    this.index.addAll(rules);
  }

  /** The ids of the rules that hold every word of `query`, or else of those that come nearest. The best is first. */
  find(query: string): { ids: string[]; isWhole: boolean } {
    const [, ofHeadline] = Object.entries(HEADLINES).find(([words]) => query.toLowerCase().includes(words)) ?? [];
    if (ofHeadline) return { ids: ofHeadline, isWhole: true };
    const whole = this.index.search(query, { combineWith: "AND" });
    const near = () =>
      this.index.search(query).filter(({ score }, _, [best]) => score >= LEAST_SHARE * (best?.score ?? 0));
    return { ids: (whole.length > 0 ? whole : near()).map(({ id }) => id), isWhole: whole.length > 0 };
  }
}
