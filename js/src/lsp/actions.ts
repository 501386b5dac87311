// What can be done about the findings at the cursor: their fixes, and a comment that silences each.

import { type CodeAction, CodeActionKind, type Range, TextEdit } from "vscode-languageserver/node";
import type { TextDocument } from "vscode-languageserver-textdocument";
import type { Diagnostic, Fix } from "../types.js";
import { ignoreComment } from "./ignore-comment.js";
import { toEditor } from "./positions.js";
import { markerOf } from "./publisher.js";
import type { Outcome } from "./workspaces.js";

export function actionsFor(document: TextDocument, { start, end }: Range, outcomes: Outcome[]): CodeAction[] {
  const actions = outcomes.flatMap((outcome) => {
    const isHere = ({ file, range }: Diagnostic) =>
      outcome.uriOf(file) === document.uri && range.start.line - 1 <= end.line && start.line <= range.end.line - 1;
    return outcome.findings.filter(isHere).flatMap((finding) => {
      const common = { kind: CodeActionKind.QuickFix, diagnostics: [markerOf(finding, outcome)] };
      const own = [finding.fix && fixing(finding.rule, finding.fix, outcome), ignoring(finding, document)];
      return own.flatMap((action) => (action ? [{ ...common, ...action }] : []));
    });
  });
  return [...new Map(actions.map((action) => [JSON.stringify(action.edit), action])).values()];
}

function fixing(rule: string, { safe, edits }: Fix, { uriOf }: Outcome): CodeAction {
  const changes: Record<string, TextEdit[]> = {};
  for (const { file, range, text } of edits) {
    changes[uriOf(file)] = [...(changes[uriOf(file)] ?? []), TextEdit.replace(toEditor(range), text)];
  }
  const files = [...new Set(edits.map(({ file }) => file))].join(", ");
  return {
    title: `Fix ${rule} in ${files}${safe ? "" : " (review the change)"}`,
    isPreferred: safe,
    edit: { changes },
  };
}

function ignoring({ rule, file, range }: Diagnostic, document: TextDocument): CodeAction | undefined {
  const comment = ignoreComment(rule, file, document.getText(), range.start.line - 1);
  if (!comment) return undefined;
  const changes = { [document.uri]: [TextEdit.insert({ line: comment.line, character: 0 }, comment.text)] };
  return { title: `Ignore ${rule} here`, edit: { changes } };
}
