// The edited projects of all tabs. Each has a key of its own, and only the user removes one.

import { type Project, toProject } from "./project.js";
import { forget, keysIn, recall, remember } from "./storage.js";

const RECORDS = "v2.work.";
/** The latest project that was opened and not edited. It can be had again, so it gives way to any other. */
const OPENED = "v2.opened";
/** Version 1 had these two keys. They are read in place, as full storage has no room for a copy. */
const [OLD_WORK, OLD_LIST] = ["v1.work", "v1.earlier"];

export interface Work {
  project: Project;
  /** Until it is edited, a project can be had again from its example, link or folder. */
  isEdited: boolean;
  /** Where it is on the shelf. */
  key?: string;
  /** In milliseconds since 1970. */
  savedAt?: number;
  /** The file and the line that were changed last. It tells versions of one project apart. */
  lastEdit?: string;
}

/** What storage had no room for. It lasts as long as the page. */
const unsaved = new Map<string, Work>();

export function toWork(data: unknown): Work | undefined {
  const { project: stored, isEdited, key, savedAt, lastEdit } = Object(data);
  const project = toProject(stored);
  return (
    project && {
      project,
      isEdited: isEdited === true,
      key: typeof key === "string" ? key : undefined,
      savedAt: typeof savedAt === "number" ? savedAt : undefined,
      lastEdit: typeof lastEdit === "string" ? lastEdit : undefined,
    }
  );
}

function storedAt(key: string): Work[] {
  const work = toWork(recall("localStorage", key));
  return work ? [{ ...work, key }] : [];
}

function oldList(): unknown[] {
  const stored = recall("localStorage", OLD_LIST);
  return Array.isArray(stored) ? stored : [];
}

const latestFirst = (all: Work[]) => all.toSorted((a, b) => (b.savedAt ?? 0) - (a.savedAt ?? 0));

export function shelved(): Work[] {
  const keys = keysIn("localStorage").filter((key) => key.startsWith(RECORDS) && !unsaved.has(key));
  const old = oldList().flatMap((project, at) => toWork({ project, isEdited: true, key: `${OLD_LIST}.${at}` }) ?? []);
  const all = [...unsaved.values(), ...[...keys, OLD_WORK].flatMap(storedAt), ...old];
  return latestFirst(all.filter(({ isEdited }) => isEdited));
}

/** What a new tab starts with. */
export function latestWork(): Work | undefined {
  return latestFirst([...storedAt(OPENED), ...storedAt(OLD_WORK), ...shelved()])[0];
}

export function noteOpened({ project, isEdited }: Work): void {
  const opened: Work = { project, isEdited, savedAt: Date.now() };
  if (isEdited || !remember("localStorage", OPENED, opened)) forget("localStorage", OPENED);
}

/** Whether the shelf holds this very version. Another tab may have gone on from it. */
export function isShelved({ key, savedAt }: Work): boolean {
  return key?.startsWith(RECORDS) === true && (unsaved.get(key) ?? storedAt(key)[0])?.savedAt === savedAt;
}

/** Puts `work` in the place of the version that it was made from, if that is still there, and else beside the rest. */
export function shelve(work: Work): Work {
  const key = work.key && isShelved(work) ? work.key : RECORDS + crypto.getRandomValues(new Uint32Array(2)).join("");
  const saved = { ...work, key, savedAt: Math.max(Date.now(), (work.savedAt ?? 0) + 1) };
  forget("localStorage", OPENED);
  if (remember("localStorage", key, saved)) unsaved.delete(key);
  else unsaved.set(key, saved);
  return saved;
}

export function isUnsaved({ key = "" }: Work): boolean {
  return unsaved.has(key);
}

export function hasUnsaved(): boolean {
  return unsaved.size > 0;
}

/** Removes `work` for good, and gives its room to what had none. */
export function discard({ key = "" }: Work): void {
  unsaved.delete(key);
  forget("localStorage", key);
  if (key.startsWith(OLD_LIST)) {
    // The others keep their places, which are their keys.
    const rest = oldList().map((project, at) => (key === `${OLD_LIST}.${at}` ? null : project));
    remember("localStorage", OLD_LIST, rest);
  }
  for (const [key, work] of unsaved) if (remember("localStorage", key, work)) unsaved.delete(key);
}
