// Answers an editor's messages. Completion and formatting are left to other servers.

import {
  CodeActionKind,
  type Connection,
  DidChangeWorkspaceFoldersNotification,
  TextDocumentSyncKind,
  TextDocuments,
} from "vscode-languageserver/node";
import { TextDocument } from "vscode-languageserver-textdocument";
import { version } from "../../../package.json";
import { actionsFor } from "./actions.js";
import { fromEditor } from "./positions.js";
import { Publisher } from "./publisher.js";
import { hintOf, hoverOf } from "./values.js";
import { Workspaces } from "./workspaces.js";

/** Keystrokes that came in during a check are taken together. */
const PAUSE_MS = 10;

export function serve(connection: Connection): void {
  const documents = new TextDocuments(TextDocument);
  const publisher = new Publisher(connection);
  let timer: NodeJS.Timeout | undefined;
  let refreshesHints = false;

  const workspaces = new Workspaces(() => {
    timer ??= setTimeout(check, PAUSE_MS);
  });

  function check(): void {
    if (timer === undefined) return;
    clearTimeout(timer);
    timer = undefined;
    publisher.publish(workspaces.check());
    // An editor asks again only for the file that was edited.
    if (refreshesHints) connection.languages.inlayHint.refresh().catch(() => {});
  }

  connection.onInitialize(({ capabilities, workspaceFolders, rootUri }) => {
    refreshesHints = capabilities.workspace?.inlayHint?.refreshSupport ?? false;
    const folders = workspaceFolders?.map(({ uri }) => uri) ?? (rootUri ? [rootUri] : []);
    connection.onInitialized(() => {
      for (const folder of folders) workspaces.add(folder);
      connection.onNotification(DidChangeWorkspaceFoldersNotification.type, ({ event }) => {
        for (const { uri } of event.removed) workspaces.remove(uri);
        for (const { uri } of event.added) workspaces.add(uri);
      });
    });
    return {
      serverInfo: { name: "preapply", version },
      capabilities: {
        textDocumentSync: { openClose: true, change: TextDocumentSyncKind.Incremental },
        codeActionProvider: { codeActionKinds: [CodeActionKind.QuickFix] },
        hoverProvider: true,
        inlayHintProvider: true,
        workspace: { workspaceFolders: { supported: true, changeNotifications: true } },
      },
    };
  });

  documents.onDidChangeContent(({ document }) => workspaces.edit(document.uri, document.getText()));
  documents.onDidClose(({ document }) => workspaces.close(document.uri));

  connection.onCodeAction(({ textDocument, range }) => {
    // A fix's positions only hold in the text that was checked.
    check();
    const document = documents.get(textDocument.uri);
    return document ? actionsFor(document, range, workspaces.check()) : [];
  });
  connection.onHover(({ textDocument, position }) => {
    const [evaluated] = workspaces.values(textDocument.uri, fromEditor(position));
    return evaluated && hoverOf(evaluated);
  });
  connection.languages.inlayHint.on(({ textDocument, range: { start, end } }) => {
    const hints = workspaces.values(textDocument.uri).map(hintOf);
    return hints.filter(({ position: { line } }) => start.line <= line && line <= end.line);
  });

  documents.listen(connection);
  connection.listen();
}
