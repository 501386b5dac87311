// Keeps the work of this browser tab: for a reload in the tab's own storage, and for later on the shelf.

import type { Workspace } from "../editor/workspace.js";
import type { Project } from "../project/project.js";
import * as shelf from "../project/shelf.js";
import { recall, remember } from "../project/storage.js";
import { byId } from "./dom.js";
import { complain } from "./notice.js";

const PAUSE_MS = 300;
const OWN = "v1.work";

const NO_ROOM =
  "The browser's storage is full or off, so your edits will be lost when this tab closes. " +
  "Remove earlier work under Examples, or keep a link from Share.";

export class Autosave {
  /** The open project as it was last saved or opened. */
  private last?: shelf.Work;
  private timer?: number;
  private hasNewEdits = false;
  /** A tab that only looks at a project has no version of its own to protect. */
  private isAuthor = false;

  constructor(private readonly workspace: Workspace) {
    workspace.on("edit", () => {
      this.hasNewEdits = true;
    });
    for (const happening of ["change", "switch"] as const) {
      workspace.on(happening, () => {
        clearTimeout(this.timer);
        this.timer = window.setTimeout(() => this.save(), PAUSE_MS);
      });
    }
    const saveNow = () => this.timer !== undefined && this.save();
    addEventListener("pagehide", saveNow);
    document.addEventListener("visibilitychange", saveNow);
    addEventListener("storage", () => this.isOverwritten && this.save());
    addEventListener("beforeunload", (event) => {
      saveNow();
      if (shelf.hasUnsaved()) event.preventDefault();
    });
  }

  /** Opens what this tab had before a reload, or else the latest work of any tab, or else `first`. */
  restore(first: Project): void {
    const stored = Object(recall("sessionStorage", OWN));
    const work = shelf.toWork(stored) ?? shelf.shelved().find(({ key }) => key === stored.key) ?? shelf.latestWork();
    this.load(work ?? { project: first, isEdited: false });
    // Version 1 did not say who made the edits, and this tab may have had the only copy.
    this.isAuthor = this.workspace.isEdited && (stored.isAuthor ?? stored.isEdited) === true;
  }

  /** Opens `work`, and gives what it replaces. */
  replace(work: shelf.Work): shelf.Work {
    const before = this.save();
    shelf.noteOpened(work);
    this.load(work);
    return before;
  }

  /** The user's other projects. */
  get earlier(): shelf.Work[] {
    const { key } = this.save();
    return shelf.shelved().filter((work) => work.key !== key);
  }

  private load(work: shelf.Work): void {
    this.last = work;
    this.isAuthor = false;
    this.workspace.load(work.project, work.isEdited);
  }

  private get isOverwritten(): boolean {
    return this.isAuthor && this.last !== undefined && !shelf.isShelved(this.last);
  }

  private save(): shelf.Work {
    clearTimeout(this.timer);
    this.timer = undefined;
    const { project, isEdited, lastEdit = this.last?.lastEdit } = this.workspace;
    let work: shelf.Work = { ...this.last, project, isEdited, lastEdit };
    if (this.hasNewEdits || this.isOverwritten) work = shelf.shelve(work);
    this.isAuthor ||= this.hasNewEdits;
    this.hasNewEdits = false;
    this.last = work;

    const own = { key: work.key, isAuthor: this.isAuthor };
    // An older version must not come back at a reload.
    if (!remember("sessionStorage", OWN, { ...work, ...own })) remember("sessionStorage", OWN, own);

    const sign = byId("unsaved");
    if (shelf.isUnsaved(work) && sign.hidden) complain(NO_ROOM);
    sign.hidden = !shelf.isUnsaved(work);
    return work;
  }
}
