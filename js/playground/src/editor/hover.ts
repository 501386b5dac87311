// Shows what the expression under the pointer, or at the cursor, evaluates to in each environment.

import type { Extension } from "@codemirror/state";
import { activateHover, type EditorView, hoverTooltip, keymap, type Tooltip } from "@codemirror/view";
import type { Evaluated } from "../../../src/types.js";
import { ask } from "../core/client.js";
import type { Project } from "../project/project.js";
import { h } from "../ui/dom.js";
import { listed } from "../ui/words.js";
import { positionOf, spanOf } from "./positions.js";

function table({ environments }: Evaluated): HTMLElement {
  const isNamed = environments.some(({ names }) => names.length > 1) || environments.length > 1;
  const rows = environments.flatMap(({ names, values }) => [
    isNamed && h("p.muted", {}, listed(names)),
    h("pre", {}, values.join("\n")),
  ]);
  return h("div.values", { role: "status" }, ...rows);
}

export function valuesOnHover(project: () => Project): Extension {
  async function tooltip({ state: { doc } }: EditorView, offset: number): Promise<Tooltip | null> {
    // The findings panel says why a project cannot be checked.
    const evaluated = await ask("valueAt", project(), positionOf(doc, offset)).catch(() => undefined);
    if (!evaluated) return null;
    const { from, to } = spanOf(doc, evaluated.range);
    const line = doc.lineAt(offset);
    const pos = Math.max(Math.min(from, offset), line.from);
    return { pos, end: Math.min(to, line.to), above: true, create: () => ({ dom: table(evaluated) }) };
  }
  const atCursor = (view: EditorView) => {
    activateHover(view, view.state.selection.main.head, 1);
    return true;
  };
  return [hoverTooltip(tooltip, { hideOnChange: true }), keymap.of([{ key: "Mod-k", run: atCursor }])];
}
