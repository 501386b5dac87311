// Reads a project from files or a folder that the user picked or dropped.

import { MOST_BYTES, MOST_FILES, newProject, type Project } from "./project.js";

const MOST_BYTES_A_FILE = 2 * 1024 * 1024;

/** The path up to a folder that tools fill. */
const TOOL_FOLDER = /^(.*?\/)??(\.git|\.terraform|\.terragrunt-cache|\.?venv|node_modules)(?=\/)/;
/** Only these are read, so that state, keys and `.env` files never end up in a share link. */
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

function isSource({ path, file }: Picked): boolean {
  const isWanted = !TOOL_FOLDER.test(path) && !path.includes(".tfstate") && SOURCES.some((kind) => kind.test(path));
  return isWanted && file !== undefined && file.size <= MOST_BYTES_A_FILE;
}

/** Throws an error whose message is for the user. */
export async function readProject(selection: Picked[]): Promise<Project> {
  const folder = commonFolder(selection);
  const all = selection.map((each) => ({ ...each, path: each.path.slice(folder ? folder.length + 1 : 0) }));
  const sources = all.filter(isSource);
  if (sources.length > MOST_FILES || sources.reduce((sum, { file }) => sum + (file?.size ?? 0), 0) > MOST_BYTES) {
    throw new Error(`The playground takes ${MOST_FILES} files and ${MOST_BYTES >> 20} MiB. Open a smaller folder.`);
  }
  const texts = await Promise.all(sources.map(({ file }) => file?.text().catch(() => undefined)));
  const files = new Map(sources.flatMap(({ path }, at) => (texts[at] === undefined ? [] : [[path, texts[at]]])));
  if (files.size === 0) throw new Error("There are no Terraform, OpenTofu or Ansible files in that.");

  const unread = all.filter(({ path }) => !files.has(path)).map(({ path }) => path.match(TOOL_FOLDER)?.[0] ?? path);
  // Loose files may have left their neighbours behind.
  const project = newProject(folder ?? "Files from disk", Object.fromEntries(files), folder === undefined);
  return { ...project, unread: [...new Set(unread)] };
}
