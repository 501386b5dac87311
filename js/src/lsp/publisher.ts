// Sends an editor the findings of each file in which they have changed.

import { type Connection, DiagnosticSeverity, type Diagnostic as Marker } from "vscode-languageserver/node";
import type { Diagnostic } from "../types.js";
import { toEditor } from "./positions.js";
import type { Outcome } from "./workspaces.js";

const SEVERITIES = {
  error: DiagnosticSeverity.Error,
  warning: DiagnosticSeverity.Warning,
  note: DiagnosticSeverity.Information,
};

/** How the core tells of a mistake in the configuration. */
const PLACED = /^(.+?):(\d+):(\d+): (.+)$/;

export function markerOf(finding: Diagnostic, { uriOf }: Outcome): Marker {
  const { rule, severity, message, help, range, related, scenarios } = finding;
  const lines = [message, help, scenarios.length > 0 && `with ${scenarios.join(", ")}`];
  return {
    source: "preapply",
    code: rule,
    severity: SEVERITIES[severity],
    range: toEditor(range),
    message: lines.filter(Boolean).join("\n"),
    relatedInformation: related.map(({ file, range, message }) => ({
      location: { uri: uriOf(file), range: toEditor(range) },
      message,
    })),
  };
}

function markersOf(outcome: Outcome): [uri: string, Marker][] {
  const [, file, line, column, why] = outcome.failure?.match(PLACED) ?? [];
  if (file === undefined) return outcome.findings.map((each) => [outcome.uriOf(each.file), markerOf(each, outcome)]);
  const start = { line: Number(line), column: Number(column) };
  const range = toEditor({ start, end: start });
  const message = `${why}\nnothing is checked until this is mended`;
  return [[outcome.uriOf(file), { source: "preapply", severity: SEVERITIES.error, range, message }]];
}

export class Publisher {
  private sent = new Map<string, string>();
  private told = new Set<string>();

  constructor(private readonly connection: Connection) {}

  publish(outcomes: Outcome[]): void {
    // Folders may lie within each other, or share a module.
    const byFile = new Map<string, Map<string, Marker>>(Array.from(this.sent.keys(), (uri) => [uri, new Map()]));
    for (const [uri, marker] of outcomes.flatMap(markersOf)) {
      byFile.set(uri, (byFile.get(uri) ?? new Map()).set(JSON.stringify(marker), marker));
    }
    for (const [uri, markers] of byFile) {
      const text = [...markers.keys()].join();
      if (text !== this.sent.get(uri)) this.connection.sendDiagnostics({ uri, diagnostics: [...markers.values()] });
      if (markers.size > 0) this.sent.set(uri, text);
      else this.sent.delete(uri);
    }
    this.tell(outcomes);
  }

  /** What has no place in a file is said once: a failure in a message, and a gap in the server's log. */
  private tell(outcomes: Outcome[]): void {
    const failures = outcomes.flatMap(({ failure }) => (failure && !PLACED.test(failure) ? [failure] : []));
    const gaps = outcomes.flatMap(({ gaps }) => gaps.map(({ file, message }) => `not checked: ${file}: ${message}`));
    const isNew = (text: string) => !this.told.has(text);
    for (const failure of failures.filter(isNew)) this.connection.window.showErrorMessage(`preapply: ${failure}`);
    for (const gap of gaps.filter(isNew)) this.connection.console.info(gap);
    this.told = new Set([...failures, ...gaps]);
  }
}
