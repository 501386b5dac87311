// Reads a project from files or a folder that the user picked or dropped.

import { MOST_BYTES, MOST_FILES, newProject, type Project } from "./project.js";

const MOST_BYTES_A_FILE = 2 * 1024 * 1024;

/** The path up to a folder that tools fill. */
const TOOL_FOLDER = /^(.*?\/)??(\.git|\.terraform|\.terragrunt-cache|\.?venv|node_modules)(?=\/)/;
/** Never read, since an edited project is kept in the browser's storage. */
const STATE_OR_KEY = /\.tfstate|\.(key|pem|p12|pfx)$/;
/** These are read at once, and any other only if the check asks for it, so `.env` files stay on disk. */
const SOURCES = [
  /\.(tf|tofu|tfvars|hcl|json|ya?ml|tftpl|tpl|tmpl|j2|cfg|ini)$/,
  /(^|\/)(\.gitignore|hosts|inventory)$/,
  /(^|\/)(group_vars|host_vars|inventory|inventories)\/(.*\/)?[^./]+$/,
];

/** A file, or without `file` a folder that was not entered or a file that would not open. */
export interface Picked {
  path: string;
  file?: File;
}

export function picked(files: FileList | null): Picked[] {
  return Array.from(files ?? [], (file) => ({ path: file.webkitRelativePath || file.name, file }));
}

/** To be called while the drop event lasts. */
export async function dropped({ items, files }: DataTransfer): Promise<Picked[]> {
  const entries = Array.from(items).flatMap((item) => item.webkitGetAsEntry() ?? []);
  return entries.length > 0 ? (await Promise.all(entries.map(walk))).flat() : picked(files);
}

async function walk(entry: FileSystemEntry): Promise<Picked[]> {
  const path = entry.fullPath.slice(1);
  if (entry.isFile) {
    return new Promise((resolve) =>
      (entry as FileSystemFileEntry).file(
        (file) => resolve([{ path, file }]),
        () => resolve([{ path }]),
      ),
    );
  }
  if (TOOL_FOLDER.test(`${path}/`)) return [{ path }];
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const children: FileSystemEntry[] = [];
  // Entries come in batches, and an empty one ends them.
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject));
    if (batch.length === 0) return (await Promise.all(children.map(walk))).flat();
    children.push(...batch);
  }
}

/** The name of the one folder that holds everything, if there is one. */
function commonFolder(all: Picked[]): string | undefined {
  const [first] = all[0]?.path.split("/") ?? [];
  return all.every(({ path }) => path.startsWith(`${first}/`)) ? first : undefined;
}

function isReadable({ path, file }: Picked): boolean {
  return !TOOL_FOLDER.test(path) && !STATE_OR_KEY.test(path) && file !== undefined && file.size <= MOST_BYTES_A_FILE;
}

/** The text of a file as it is saved, unless it is binary or will not open. */
async function textOf({ path, file }: Picked): Promise<string | undefined> {
  const text = await file?.text().catch(() => undefined);
  return isSource(path) || !/[\0\ufffd]/.test(text ?? "") ? text : undefined;
}

const isSource = (path: string) => SOURCES.some((kind) => kind.test(path));

export class OpenedFolder {
  private readonly name: string | undefined;
  private readonly all: Picked[];
  private readonly wanted = new Map<Picked, Promise<string | undefined>>();

  /** Each method throws an error whose message is for the user. */
  constructor(selection: Picked[]) {
    const name = commonFolder(selection);
    this.name = name;
    this.all = selection.map((each) => ({ ...each, path: each.path.slice(name ? name.length + 1 : 0) }));
    this.want(this.all.map(({ path }) => path).filter(isSource));
  }

  /** Adds the files at `paths` to the project, and tells whether any of them is new. */
  want(paths: string[]): boolean {
    const asked = new Set(paths);
    const added = this.all.filter((each) => asked.has(each.path) && isReadable(each) && !this.wanted.has(each));
    const files = [...this.wanted.keys(), ...added];
    if (files.length > MOST_FILES || files.reduce((sum, { file }) => sum + (file?.size ?? 0), 0) > MOST_BYTES) {
      throw new Error(`The playground takes ${MOST_FILES} files and ${MOST_BYTES >> 20} MiB. Open a smaller folder.`);
    }
    for (const each of added) this.wanted.set(each, textOf(each));
    return added.length > 0;
  }

  async project(): Promise<Project> {
    const files = new Map<string, string>();
    for (const [{ path }, reading] of this.wanted) {
      const text = await reading;
      if (text !== undefined) files.set(path, text);
    }
    if (files.size === 0) throw new Error("There are no Terraform, OpenTofu or Ansible files in that.");
    const unread = this.all
      .filter(({ path }) => !files.has(path))
      .map(({ path }) => path.match(TOOL_FOLDER)?.[0] ?? path);
    // Loose files may have left their neighbours behind.
    const project = newProject(this.name ?? "Files from disk", Object.fromEntries(files), this.name === undefined);
    return { ...project, unread: [...new Set(unread)] };
  }
}
