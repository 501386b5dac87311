// One finding: the fault, the way that its value came, what the real tool would say, and the fix.

import type { Diagnostic, Fix, Stage } from "../../../src/types.js";
import type { Hunk } from "../editor/fixes.js";
import { h, icon } from "../ui/dom.js";
import { capitalised, listed, withCode } from "../ui/words.js";
import { type Actions, placeLink } from "./panel.js";

export const STAGES: Record<Stage, string> = {
  validate: "at validate",
  plan: "at plan",
  apply: "at apply",
  runtime: "once it runs",
};

export function findingCard(finding: Diagnostic, actions: Actions): HTMLElement {
  const { severity, rule, message, help, related, fix } = finding;
  const trail = related.map((step) => h("li", {}, placeLink(step, actions), " ", ...withCode(step.message)));
  return h(
    `article.finding.${severity}`,
    {},
    h(
      "header",
      {},
      h("span.severity", {}, icon(severity), capitalised(severity)),
      placeLink(finding, actions),
      h("button.link.rule-id", { title: "About this rule", onclick: () => actions.showRule(rule) }, rule),
    ),
    h("h3", {}, ...withCode(capitalised(message))),
    help && h("p", {}, ...withCode(capitalised(help))),
    trail.length > 0 && h("ol.trail", { ariaLabel: "Trail" }, ...trail),
    facts(finding),
    fix && fixBox(fix, actions),
  );
}

function facts({ fails_at, first_run_only, real_error, instances, scenarios }: Diagnostic): HTMLElement {
  const when = `Shows ${STAGES[fails_at]}${first_run_only ? ", on a first run" : ""}`;
  return h(
    "div.facts.muted",
    {},
    real_error ? h("p", {}, `${when}: `, h("q", {}, real_error)) : h("p", {}, when),
    instances.length > 1 && h("p", {}, `In ${listed(instances)}`),
    scenarios.length > 0 && h("p", {}, `With ${listed(scenarios)}`),
  );
}

function fixBox(fix: Fix, actions: Actions): HTMLElement {
  const hunks = actions.previewFix(fix);
  const files = hunks.map(({ file }) => file).join(", ");
  return h(
    "div.fix",
    {},
    h(
      "header",
      {},
      h("span.muted", {}, fix.safe ? `Safe fix in ${files}` : `Suggested fix in ${files}: review it`),
      h("button.primary.once", { onclick: () => actions.applyFix(fix) }, "Apply fix"),
    ),
    h("pre", {}, ...hunks.flatMap(diffLines)),
  );
}

function diffLines({ removed, added }: Hunk): HTMLElement[] {
  const indents = [...removed, ...added].map((line) => line.search(/\S/)).filter((indent) => indent >= 0);
  const indent = indents.reduce((least, each) => Math.min(least, each), Infinity);
  const lines = (tag: "del" | "ins", texts: string[]) => texts.map((text) => h(tag, {}, text.slice(indent)));
  return [...lines("del", removed), ...lines("ins", added)];
}
