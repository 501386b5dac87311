// The open project. Each file keeps its own text, selection and undo history, and one of them is in the editor.

import { Compartment, EditorState, type Extension, type Transaction } from "@codemirror/state";
import { EditorView } from "@codemirror/view";
import type { Location, Range } from "../../../src/types.js";
import { freeName, type Project } from "../project/project.js";
import { COMMON, extensionsFor } from "./extensions.js";
import { spanOf } from "./positions.js";

/**
 * `load`: another project is open. `change`: what gets checked is different. `edit`: the user made it so.
 * `overwrite`: all of a file's text came in at one stroke. `switch`: another file is shown.
 */
type Happening = "load" | "change" | "edit" | "overwrite" | "switch";

interface OpenFile {
  text: string;
  /** Made when it is first needed, as a folder may hold thousands of files. */
  state?: EditorState;
}

const byName = new Compartment();

export class Workspace {
  readonly view: EditorView;
  /** Counts changes, to tell whether an answer is about the files as they are now. */
  revision = 0;
  isEdited = false;
  /** The file and the line that were changed last. */
  lastEdit: string | undefined;
  private files = new Map<string, OpenFile>();
  private settings: Omit<Project, "files"> = { title: "", unread: [], partial: false, active: "" };
  /** The deleted files, the latest last, each with its place among the tabs. */
  private deleted: { path: string; file: OpenFile; at: number }[] = [];
  private readonly events = new EventTarget();

  constructor(
    parent: HTMLElement,
    private readonly extension: Extension,
  ) {
    this.view = new EditorView({ parent, dispatch: (transaction) => this.dispatch(this.active, transaction) });
  }

  on(happening: Happening, listener: () => void): void {
    this.events.addEventListener(happening, listener);
  }

  get active(): string {
    return this.settings.active;
  }

  get paths(): string[] {
    return [...this.files.keys()];
  }

  get project(): Project {
    return { ...this.settings, files: Array.from(this.files, ([path, { text }]) => [path, text]) };
  }

  get lastDeleted(): string | undefined {
    return this.deleted.at(-1)?.path;
  }

  load({ files, ...settings }: Project, isEdited: boolean): void {
    // The editor has one kind of line end, and the core must count the lines that it shows.
    this.files = new Map(files.map(([path, text]) => [path, { text: text.replace(/\r\n?/g, "\n") }]));
    this.settings = settings;
    [this.isEdited, this.lastEdit, this.deleted] = [isEdited, undefined, []];
    this.changed(settings.active);
    this.events.dispatchEvent(new Event("load"));
  }

  has(path: string): boolean {
    return this.files.has(path);
  }

  stateOf(path: string): EditorState {
    const file = this.fileAt(path);
    file.state ??= EditorState.create({
      doc: file.text,
      extensions: [this.extension, COMMON, byName.of(extensionsFor(path))],
    });
    return file.state;
  }

  /** Works on any file, whether or not it is in the editor. */
  dispatch(path: string, transaction: Transaction): void {
    const file = this.fileAt(path);
    file.state = transaction.state;
    // The worker is set going first, and checks while the editor draws.
    if (transaction.docChanged) {
      file.text = transaction.newDoc.toString();
      this.edited(describeEdit(path, transaction));
    }
    if (path === this.active) this.view.update([transaction]);
    if (isOverwriting(transaction)) queueMicrotask(() => this.events.dispatchEvent(new Event("overwrite")));
  }

  show(path: string): void {
    this.settings.active = path;
    this.view.setState(this.stateOf(path));
    this.view.scrollDOM.scrollTo(0, 0);
    this.view.dispatch({ effects: EditorView.scrollIntoView(this.view.state.selection.main.head, { y: "center" }) });
    this.events.dispatchEvent(new Event("switch"));
  }

  reveal({ file, range }: Location): void {
    if (!this.has(file)) return;
    const { from, to } = spanOf(this.stateOf(file).doc, range);
    this.select(file, from, to);
  }

  /** Leaves the selection and the focus where they are. */
  scrollTo(range: Range): void {
    const { from } = this.view.state.doc.lineAt(spanOf(this.view.state.doc, range).from);
    this.view.dispatch({ effects: EditorView.scrollIntoView(from, { yMargin: 100 }) });
  }

  select(path: string, from: number, to: number): void {
    if (path !== this.active) this.show(path);
    const effects = EditorView.scrollIntoView(from, { y: "center", xMargin: 120 });
    this.view.dispatch({ selection: { anchor: to, head: from }, effects });
    this.view.dom.scrollIntoView({ block: "nearest" });
    this.view.focus();
  }

  setPartial(partial: boolean): void {
    this.settings.partial = partial;
    if (this.isEdited) this.edited(this.lastEdit);
    else this.changed();
  }

  /** Goes on with the text in the editor, and its undo history, as the only file of `project`. */
  become({ files, ...settings }: Project): void {
    this.view.dispatch({ effects: byName.reconfigure(extensionsFor(settings.active)) });
    this.files = new Map([[settings.active, this.fileAt(this.active)]]);
    this.settings = settings;
    this.edited(this.lastEdit, settings.active);
  }

  add(path: string): void {
    this.files.set(path, { text: "" });
    this.edited(`${path}, added`, path);
  }

  renameActive(path: string): void {
    this.view.dispatch({ effects: byName.reconfigure(extensionsFor(path)) });
    this.files = new Map(Array.from(this.files, ([old, file]) => [old === this.active ? path : old, file]));
    this.edited(`${path}, renamed`, path);
  }

  /** The last file stays. */
  removeActive(): void {
    const at = this.paths.indexOf(this.active);
    const neighbour = this.paths[at + 1] ?? this.paths[at - 1];
    if (neighbour === undefined) return;
    this.deleted.push({ path: this.active, file: this.fileAt(this.active), at });
    this.files.delete(this.active);
    this.edited(`${this.active}, deleted`, neighbour);
  }

  /** Brings back the file that was deleted last, under another name if its own was used again. */
  undelete(): void {
    const last = this.deleted.pop();
    if (!last) return;
    const path = freeName(last.path, this.paths);
    this.files = new Map([...this.files].toSpliced(last.at, 0, [path, last.file]));
    this.edited(`${path}, restored`, path);
    this.view.dispatch({ effects: byName.reconfigure(extensionsFor(path)) });
  }

  private fileAt(path: string): OpenFile {
    const file = this.files.get(path);
    if (!file) throw new Error(`${path} is not open`);
    return file;
  }

  private edited(what: string | undefined, toShow?: string): void {
    [this.isEdited, this.lastEdit] = [true, what];
    this.events.dispatchEvent(new Event("edit"));
    this.changed(toShow);
  }

  private changed(toShow?: string): void {
    this.revision += 1;
    if (toShow !== undefined) this.show(toShow);
    this.events.dispatchEvent(new Event("change"));
  }
}

function describeEdit(path: string, { changes, newDoc }: Transaction): string {
  let start = 0;
  changes.iterChangedRanges((_from, _to, from) => {
    start = from;
  });
  const { number, text } = newDoc.lineAt(start);
  return `${path}:${number} ${text.trim().slice(0, 80)}`;
}

function isOverwriting(transaction: Transaction): boolean {
  let inserted = 0;
  transaction.changes.iterChangedRanges((_from, _to, from, to) => {
    inserted += to - from;
  });
  return transaction.isUserEvent("input") && inserted > 0 && inserted === transaction.newDoc.length;
}
