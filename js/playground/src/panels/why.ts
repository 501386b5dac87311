// The answer to each error of a pasted log.

import type { Answer, Cause, Diagnosis, NamedResource } from "../../../src/types.js";
import { type Child, fill, h } from "../ui/dom.js";
import { inlineMarkdown, markdown } from "../ui/markdown.js";
import { cards } from "./findings.js";
import { type Actions, emptyState, inBatches, placeLink } from "./panel.js";

const MOST_OTHER_RULES = 4;

/** `diagnosis` is absent while nothing is pasted. */
export function drawDiagnosis(element: HTMLElement, diagnosis: Diagnosis | undefined, actions: Actions): void {
  const none = diagnosis?.errors.length === 0 && emptyState("note", "Not recognised", "No error was found in this.");
  fill(element, none, ...inBatches(diagnosis?.errors ?? [], (answer) => answerSection(answer, actions)));
}

const verdict = (name: string, summary = "") =>
  h("h3", {}, h("span.verdict", {}, name), summary && " ", ...inlineMarkdown(summary));

const ruleLink = (rule: string, actions: Actions) =>
  h("button.link.rule-id", { onclick: () => actions.showRule(rule) }, rule);

function answerSection({ quote, causes, is_undecided, outside, resources }: Answer, actions: Actions): HTMLElement {
  const explained = causes.filter(({ is_confirmed }, at) => is_confirmed || (at === 0 && !outside && !is_undecided));
  const others = causes.slice(explained.length, explained.length + MOST_OTHER_RULES);
  const other = ({ rule, summary }: Cause) => h("li", {}, ruleLink(rule, actions), " ", ...inlineMarkdown(summary));
  return h(
    "section.cause",
    {},
    h("p.muted", {}, "The log says ", h("q", {}, quote)),
    ...explained.flatMap((cause) => explanation(cause, actions)),
    outside && verdict("Not a fault of the files", outside.summary),
    outside && h("p", {}, ...inlineMarkdown(outside.help)),
    !outside && causes.length === 0 && verdict("Not recognised"),
    is_undecided && verdict("No cause found", "The open files show none of the known causes of this error."),
    others.length > 0 &&
      h(
        "div.prose",
        {},
        h("strong", {}, is_undecided ? "Possible" : "Also possible"),
        h("ul", {}, ...others.map(other)),
      ),
    ...resources.map((resource) => resourceBox(resource, actions)),
  );
}

function explanation({ rule, summary, details, diagnostics, is_confirmed }: Cause, actions: Actions): Child[] {
  const isShown = diagnostics.length > 0;
  const doubt = isShown
    ? "The open files have such a fault, but the log does not say enough to tie the two."
    : "The open files do not show this fault. Open the project that failed to find its line.";
  return [
    verdict(is_confirmed ? "Cause" : "Likely cause", summary),
    !is_confirmed && h("p.muted", {}, doubt),
    ...(isShown ? cards(diagnostics, actions) : [h("div.prose", {}, ...markdown(details)), ruleLink(rule, actions)]),
  ];
}

function resourceBox(resource: NamedResource, actions: Actions): HTMLElement {
  const { address, scenario, values } = resource;
  const lines = Object.entries(values).map(([name, value]) => `${name} = ${value}`);
  const place = h(
    "p",
    {},
    h("code", {}, address),
    " is at ",
    placeLink(resource, actions),
    scenario && `, with ${scenario}`,
  );
  return h("div.prose", {}, place, lines.length > 0 && h("pre", {}, lines.join("\n")));
}
