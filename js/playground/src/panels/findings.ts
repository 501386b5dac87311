// The list of findings, and what could not be checked.

import type { Diagnostic, NotChecked, Report, Summary } from "../../../src/types.js";
import { UNDECLARED } from "../project/symlinks.js";
import { SEVERITIES } from "../ui/badge.js";
import { type Child, fill, h } from "../ui/dom.js";
import { capitalised, counted, withCode } from "../ui/words.js";
import { findingCard } from "./finding-card.js";
import { type Actions, emptyState, inBatches } from "./panel.js";

/** One undeclared name is more likely a slip. */
const MANY_UNDECLARED = 2;

/** `wanted` are the files that the check asked for, and of which the page has only the names. */
export function drawFindings(element: HTMLElement, report: Report, wanted: string[], actions: Actions): void {
  const { diagnostics, not_checked, summary } = report;
  const rank = ({ severity }: Diagnostic) => SEVERITIES.indexOf(severity);
  const worstFirst = diagnostics.toSorted((a, b) => rank(a) - rank(b));
  const isOpen = element.querySelector("details")?.open ?? diagnostics.length === 0;
  const unread = wanted.map((file) => ({ file, message: "the playground does not have this file's text" }));
  fill(
    element,
    partialHint(diagnostics, actions),
    ...(diagnostics.length > 0 ? cards(worstFirst, actions) : [silence(summary)]),
    not_checked.length + unread.length > 0 && gaps([...unread, ...not_checked], isOpen),
  );
}

export function cards(findings: Diagnostic[], actions: Actions): HTMLElement[] {
  return inBatches(findings, (finding) => findingCard(finding, actions));
}

function partialHint(findings: Diagnostic[], actions: Actions): Child {
  const count = findings.filter(({ rule }) => rule === UNDECLARED).length;
  const text =
    `${count} findings are about names that these files do not declare. Partial takes such names as unknown. ` +
    "Use it for a fragment, or for a folder with symbolic links, which browsers leave out.";
  const button = h("button.once", { onclick: () => actions.turnPartialOn() }, "Turn Partial on");
  return count >= MANY_UNDECLARED && h("aside.hint", {}, h("p", {}, text), button);
}

function silence({ files, roots, resources, playbooks, tasks }: Summary): HTMLElement {
  if (files === 0 || roots + resources + playbooks + tasks === 0) {
    return emptyState("note", "Nothing to check yet", "Write Terraform in a .tf file, or Ansible in a .yml file.");
  }
  return emptyState("check", "No findings", "Nothing in these files is known to fail.");
}

export function gaps(all: Omit<NotChecked, "kind">[], open: boolean): HTMLElement {
  const item = ({ file, message }: (typeof all)[number]) =>
    h("li", {}, h("span.place.muted", {}, file), " ", ...withCode(capitalised(message)));
  return h("details.gaps", { open }, h("summary", {}, `Not checked (${all.length})`), h("ul", {}, ...all.map(item)));
}

/** Such as "2 errors, 1 warning in 3 files, 4 resources". */
export function summaryLine({ errors, warnings, notes, suppressed, files, resources, tasks }: Summary): string {
  const present = (counts: Record<string, number>) =>
    Object.entries(counts).flatMap(([noun, count]) => (count > 0 ? [counted(count, noun)] : []));
  const found = present({ error: errors, warning: warnings, note: notes }).join(", ") || "No findings";
  const scope = present({ file: files, resource: resources, task: tasks }).join(", ");
  return [found, scope, suppressed > 0 && `${suppressed} silenced`].filter(Boolean).join(" · ");
}
