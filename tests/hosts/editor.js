// An editor's side of the language server, for its tests and its benchmark.

import { spawn } from "node:child_process";
import { EventEmitter, once } from "node:events";
import { createRequire } from "node:module";
import { join, relative } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { CLI, ROOT } from "./support.js";

const require = createRequire(join(ROOT, "js/"));
const { createProtocolConnection } = require("vscode-languageserver/node");
const { TextDocument } = require("vscode-languageserver-textdocument");

const WHOLE_FILE = { start: { line: 0, character: 0 }, end: { line: 1e6, character: 0 } };

export class Editor {
  markers = new Map();
  texts = new Map();
  events = new EventEmitter();
  version = 0;

  /** Without `isWorkspace`, the editor has no folder open. */
  static async start(folder, isWorkspace = true) {
    const editor = new Editor(folder);
    const rootUri = isWorkspace ? editor.uri(".") : null;
    await editor.connection.sendRequest("initialize", { processId: null, rootUri, capabilities: {} });
    await editor.connection.sendNotification("initialized", {});
    return editor;
  }

  constructor(folder) {
    this.folder = folder;
    this.server = spawn(process.execPath, [CLI, "lsp", "--stdio"], { stdio: ["pipe", "pipe", "inherit"] });
    this.connection = createProtocolConnection(this.server.stdout, this.server.stdin);
    this.connection.onNotification("textDocument/publishDiagnostics", ({ uri, diagnostics }) => {
      this.markers.set(this.file(uri), diagnostics);
      this.events.emit("published");
    });
    this.connection.listen();
  }

  uri(file) {
    return pathToFileURL(join(this.folder, file)).href;
  }

  file(uri) {
    return relative(this.folder, fileURLToPath(uri));
  }

  /** Each as `file:line rule`. */
  get findings() {
    const of = ([file, markers]) => markers.map(({ range, code }) => `${file}:${range.start.line + 1} ${code}`);
    return [...this.markers].flatMap(of).sort();
  }

  /** Waits until the findings are these. */
  async shows(...expected) {
    const signal = AbortSignal.timeout(120_000);
    while (this.findings.join() !== expected.join()) {
      await once(this.events, "published", { signal }).catch(() => {
        throw new Error(`the findings are [${this.findings}], not [${expected}]`);
      });
    }
  }

  /** Opens the file if it is not open, and leaves it unsaved. */
  type(file, text) {
    const textDocument = { uri: this.uri(file), version: ++this.version };
    const isOpen = this.texts.has(file);
    this.texts.set(file, text);
    return isOpen
      ? this.connection.sendNotification("textDocument/didChange", { textDocument, contentChanges: [{ text }] })
      : this.connection.sendNotification("textDocument/didOpen", {
          textDocument: { ...textDocument, languageId: "", text },
        });
  }

  close(file) {
    this.texts.delete(file);
    return this.connection.sendNotification("textDocument/didClose", { textDocument: { uri: this.uri(file) } });
  }

  ask(method, file, more) {
    return this.connection.sendRequest(`textDocument/${method}`, { textDocument: { uri: this.uri(file) }, ...more });
  }

  /** The server answers this only once it has checked the latest text. */
  actions(file) {
    return this.ask("codeAction", file, { range: WHOLE_FILE, context: { diagnostics: [] } });
  }

  async apply(file, title) {
    const { edit } = (await this.actions(file)).find((action) => action.title.startsWith(title));
    for (const [uri, edits] of Object.entries(edit.changes)) {
      await this.type(this.file(uri), TextDocument.applyEdits(this.document(this.file(uri)), edits));
    }
  }

  /** The lines of the hover at the start of `word`, without their fence. */
  async hover(file, word) {
    const position = this.document(file).positionAt(this.texts.get(file).indexOf(word));
    return (await this.ask("hover", file, { position }))?.contents.value.split("\n").slice(1, -1).join("\n");
  }

  async hints(file) {
    const hints = await this.ask("inlayHint", file, { range: WHOLE_FILE });
    return hints.map(({ position, label }) => `${position.line + 1} ${label}`);
  }

  document(file) {
    return TextDocument.create(this.uri(file), "", 0, this.texts.get(file));
  }

  /** Gives the server's exit code. */
  async stop() {
    await this.connection.sendRequest("shutdown");
    const exited = once(this.server, "exit");
    await this.connection.sendNotification("exit");
    return (await exited)[0];
  }
}
