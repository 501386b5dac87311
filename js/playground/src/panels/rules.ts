// Every rule, by group or by search, with examples that open in the editor. Only what is unfolded is drawn.

import type { Rule } from "../../../src/types.js";
import { ask } from "../core/client.js";
import { newProject, type Project } from "../project/project.js";
import { byId, type Child, fill, h, icon } from "../ui/dom.js";
import { inlineMarkdown, markdown } from "../ui/markdown.js";
import { capitalised, counted, messageOf } from "../ui/words.js";
import { STAGES } from "./finding-card.js";
import { emptyState, inBatches } from "./panel.js";
import { RuleSearch } from "./rule-search.js";

/** Unfolds to what `content` gives, which is made the first time. */
function folded(selector: `details.${string}`, summary: HTMLElement, content: () => Child[]): HTMLDetailsElement {
  summary.addEventListener("click", () => summary.after(h("div", {}, ...content())), { once: true });
  return h(selector, {}, summary);
}

export class RuleList {
  private readonly field = byId<HTMLInputElement>("rule-search");
  private readonly element = byId("rules");
  private rules?: Promise<Map<string, Rule>>;
  private search?: RuleSearch;
  private groups?: HTMLElement[];
  private drawnQuery?: string;

  constructor(private readonly openExample: (project: Project) => void) {
    this.field.oninput = () => this.refresh();
  }

  /** A list that is up to date is left alone, so that the reader keeps their place. */
  async refresh(): Promise<void> {
    const query = this.field.value.trim();
    if (query === this.drawnQuery) return;
    this.element.ariaBusy = "true";
    try {
      this.rules ??= ask("rules").then((all) => new Map(all.map((rule) => [rule.id, rule])));
      const [rules, { causes }] = await Promise.all([this.rules, ask("why", query)]);
      if (query !== this.field.value.trim()) return;
      if (query === "") this.drawGroups([...rules.values()]);
      else
        this.drawMatches(
          rules,
          query,
          causes.map(({ rule }) => rule),
        );
      this.drawnQuery = query;
    } catch (error) {
      fill(this.element, emptyState("error", "No rules", messageOf(error)));
    }
    this.element.ariaBusy = "false";
  }

  async show(id: string): Promise<void> {
    this.field.value = id;
    await this.refresh();
    const first = this.element.querySelector("details");
    if (!first?.open) first?.querySelector("summary")?.click();
    first?.querySelector("summary")?.focus();
  }

  private drawGroups(rules: Rule[]): void {
    this.groups ??= [...new Set(rules.map(({ family }) => family))].map((family) => {
      const own = rules.filter((rule) => rule.family === family);
      const heading = h(
        "summary.family-name",
        {},
        h("strong", {}, family),
        h("span.muted", {}, counted(own.length, "rule")),
      );
      return folded("details.family", heading, () => own.map((rule) => this.entry(rule)));
    });
    fill(this.element, ...this.groups);
    byId("rule-count").textContent = counted(rules.length, "rule");
  }

  /** `recognised` are the rules that know the query as an error of a real tool. */
  private drawMatches(rules: Map<string, Rule>, query: string, recognised: string[]): void {
    this.search ??= new RuleSearch([...rules.values()]);
    const { ids, isWhole } = this.search.find(query);
    const isGuess = !isWhole && recognised.length === 0;
    const ranked = new Set([query, ...recognised, ...(isWhole || isGuess ? ids : [])]);
    const found = [...ranked].flatMap((id) => rules.get(id) ?? []);
    fill(
      this.element,
      found.length === 0 && emptyState("note", "No rule matches", "Try other words."),
      found.length > 0 && isGuess && h("p.nearest.muted", {}, "No rule has all of these words. These come nearest."),
      ...inBatches(found, (rule) => this.entry(rule)),
    );
    byId("rule-count").textContent = `${found.length} of ${counted(rules.size, "rule")}`;
  }

  private entry(rule: Rule): HTMLElement {
    const name = [
      h("span.severity", {}, icon(rule.severity)),
      h("strong", {}, rule.id),
      h("span.muted", {}, rule.family),
    ];
    const heading = h("summary", {}, h("header", {}, ...name), h("p", {}, ...inlineMarkdown(rule.summary)));
    return folded(`details.rule.${rule.severity}`, heading, () => [this.page(rule)]);
  }

  private page({ id, severity, fails_at, details, real_errors, bad, good, partial }: Rule): HTMLElement {
    const example = (label: string, title: string, files: Rule["bad"]) =>
      h("button", { onclick: () => this.openExample(newProject(title, files, partial)) }, label);
    const hasPhrases = real_errors.length > 0;
    return h(
      "div.prose",
      {},
      ...markdown(details),
      h("p.muted", {}, `${capitalised(severity)}. Shows ${STAGES[fails_at]}${hasPhrases ? " as:" : "."}`),
      hasPhrases && h("ul", {}, ...real_errors.map((phrase) => h("li", {}, h("q", {}, phrase)))),
      h("footer", {}, example("Open the example", id, bad), example("Open it mended", `${id}, mended`, good)),
    );
  }
}
