// The examples, and the user's own earlier projects.

import { EXAMPLES, type Example } from "../project/examples.js";
import { discard, isUnsaved, type Work } from "../project/shelf.js";
import type { Autosave } from "./autosave.js";
import { byId, type Child, fill, h, icon } from "./dom.js";
import { counted, withCode } from "./words.js";

const TIME = new Intl.DateTimeFormat("en-GB", { dateStyle: "medium", timeStyle: "short" });

export function setUpExamplesMenu(
  autosave: Autosave,
  openExample: (example: Example) => void,
  resume: (work: Work) => void,
): void {
  const menu = byId("examples-menu");

  const item = (title: string, choose: () => void, ...lines: Child[]) => {
    const onclick = () => {
      menu.hidePopover();
      choose();
    };
    return h("button", { onclick }, h("strong", {}, title), ...lines);
  };
  const section = (heading: string, items: HTMLElement[]) =>
    items.length > 0 && h("section", {}, h("h2", {}, heading), ...items);

  const exampleItem = (example: Example) =>
    item(example.title, () => openExample(example), h("span.muted", {}, ...withCode(example.summary)));

  function workItem(work: Work): HTMLElement {
    const { project, savedAt, lastEdit } = work;
    const when = `${savedAt ? ` on ${TIME.format(savedAt)}` : ""}${isUnsaved(work) ? ". Not saved" : ""}`;
    const summary = h("span.muted", {}, `${counted(project.files.length, "file")}, as you edited them${when}`);
    const onclick = () => {
      if (!confirm(`Remove your edits of "${project.title}" from this browser? This cannot be undone.`)) return;
      discard(work);
      draw();
      menu.querySelector("button")?.focus({ preventScroll: true });
    };
    return h(
      "div.work",
      {},
      item(project.title, () => resume(work), summary, lastEdit && h("span.last-edit.muted", {}, lastEdit)),
      h("button.icon", { ariaLabel: `Remove ${project.title}`, title: "Remove", onclick }, icon("delete")),
    );
  }

  function draw(): void {
    const groups = [...new Set(EXAMPLES.map(({ group }) => group))];
    const examples = groups.map((name) =>
      section(name, EXAMPLES.filter(({ group }) => group === name).map(exampleItem)),
    );
    fill(menu, ...examples, section("Your earlier work", autosave.earlier.map(workItem)));
  }

  menu.addEventListener("beforetoggle", ({ newState }) => newState === "open" && draw());
}
