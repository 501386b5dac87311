// What the page checks. Links and the browser's storage hold it as JSON, so its keys are permanent.

export interface Project {
  title: string;
  /** Each path and its text, in the order of the tabs. There is at least one. */
  files: [path: string, text: string][];
  /** Files and folders that exist on disk and were not read. What they hold is unknown, not missing. */
  unread: string[];
  partial: boolean;
  /** The file in the editor. */
  active: string;
}

export const MOST_FILES = 3000;
export const MOST_BYTES = 32 * 1024 * 1024;

const HIDDEN = /(^|\/)\./;

export function isWithin(path: string, folder: string): boolean {
  return path === folder || path.startsWith(`${folder}/`);
}

/** The path up to its last `/`, which is empty at the top. */
export function folderOf(path: string): string {
  return path.slice(0, path.lastIndexOf("/") + 1);
}

function isPath(path: unknown): path is string {
  return typeof path === "string" && path.split("/").every((part) => !["", ".", ".."].includes(part));
}

/** Why `path` cannot name a file beside the `others`, if it cannot. */
export function objectionTo(path: string, others: string[]): string | undefined {
  if (!isPath(path) || path.includes("\\")) return "Give a path inside the project, such as modules/vpc/main.tf.";
  const clash = others.find((other) => isWithin(path, other) || isWithin(other, path));
  if (clash === undefined) return undefined;
  return clash === path ? "A file has this name already." : `A file cannot also be a folder: see ${clash}.`;
}

/** `path`, or if that is taken a name like it that is not. */
export function freeName(path: string, others: string[]): string {
  const taken = others.find((other) => isWithin(path, other) || isWithin(other, path));
  if (taken === undefined) return path;
  // Where a file has taken the name of its folder, it is the folder that gets another.
  const clash = taken.length < path.length ? taken : path;
  return freeName(clash.replace(/(?<=[^/])(\.[^./]*)?$/, "-restored$1") + path.slice(clash.length), others);
}

function isFile(file: unknown): file is [string, string] {
  return Array.isArray(file) && isPath(file[0]) && typeof file[1] === "string";
}

/** The project that `data` from outside describes, if it does describe one. */
export function toProject(data: unknown): Project | undefined {
  const { title, files, unread, partial, active }: Partial<Record<keyof Project, unknown>> = Object(data);
  if (typeof title !== "string" || typeof partial !== "boolean" || typeof active !== "string") return undefined;
  if (!Array.isArray(files) || files.length > MOST_FILES || !files.every(isFile)) return undefined;
  if (!Array.isArray(unread) || !unread.every(isPath)) return undefined;
  const paths = new Set(files.map(([path]) => path));
  return paths.size === files.length && paths.has(active) ? { title, files, unread, partial, active } : undefined;
}

/** Hidden folders last, shallow files first, and in each folder its entry point first. */
function inReadingOrder(a: string, b: string): number {
  const key = (path: string) => {
    const folder = folderOf(path);
    const name = path.slice(folder.length);
    const rank = /^(main\.|site\.|playbook)/.test(name) ? 0 : name.startsWith(".") ? 2 : 1;
    return `${Number(HIDDEN.test(folder))} ${path.split("/").length} ${folder} ${rank} ${name}`;
  };
  return key(a).localeCompare(key(b), "en", { numeric: true });
}

export function newProject(title: string, files: Record<string, string>, partial = false): Project {
  const sorted = Object.entries(files).sort(([a], [b]) => inReadingOrder(a, b));
  const isCode = (path: string) => /\.(tf|tofu|ya?ml)$/.test(path) && !HIDDEN.test(path);
  const [active = "main.tf"] = sorted.find(([path]) => isCode(path)) ?? sorted[0] ?? [];
  return { title, files: sorted.length > 0 ? sorted : [[active, ""]], unread: [], partial, active };
}
