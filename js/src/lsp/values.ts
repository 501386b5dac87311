// An expression's values, as a hover and as a hint at its end.

import { type Hover, type InlayHint, MarkupKind } from "vscode-languageserver/node";
import type { Evaluated } from "../types.js";
import { toEditor } from "./positions.js";

const MOST_HINT_CHARACTERS = 100;

export function hoverOf({ range, environments }: Evaluated): Hover {
  const isNamed = environments.length > 1 || environments.some(({ names }) => names.length > 1);
  const code = environments
    .map(({ names, values }) => [...(isNamed ? [`# ${names.join(", ")}`] : []), ...values].join("\n"))
    .join("\n\n");
  // All of it is the user's text, so it stands in a fence that nothing in it can close.
  const fence = (code.match(/`+/g) ?? []).reduce((longest, run) => (run < longest ? longest : `${run}\``), "```");
  return { range: toEditor(range), contents: { kind: MarkupKind.Markdown, value: `${fence}hcl\n${code}\n${fence}` } };
}

export function hintOf({ range, environments }: Evaluated): InlayHint {
  const parts = environments.map(({ names, values }) => {
    const short = names.map((name) => name.replace(/(^|\s)\S*\/(?=\S+\.tfvars)|\.tfvars(\.json)?$/g, "$1"));
    return (environments.length > 1 ? `${short.join(", ")}: ` : "") + values.join(" | ");
  });
  const characters = [...`= ${parts.join("  ")}`];
  const label =
    characters.slice(0, MOST_HINT_CHARACTERS).join("") + (characters.length > MOST_HINT_CHARACTERS ? "…" : "");
  return { position: toEditor(range).end, label, paddingLeft: true };
}
