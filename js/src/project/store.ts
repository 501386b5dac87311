import { lstatSync, readdirSync, readFileSync, readlinkSync } from "node:fs";

/** `other` is what must not be opened, such as a pipe or a device. */
export type Kind = "file" | "folder" | "link" | "other";

/** Where files are kept. Paths are absolute, and no folder on them is a symlink. Any method may throw. */
export interface Store {
  kind(path: string): Kind | undefined;
  children(folder: string): [name: string, kind: Kind][];
  linkText(path: string): string;
  size(path: string): number;
  /** What is not UTF-8 becomes U+FFFD, and a byte-order mark stays. */
  text(path: string): string;
}

function kindOf(entry: { isFile(): boolean; isDirectory(): boolean; isSymbolicLink(): boolean }): Kind {
  if (entry.isFile()) return "file";
  if (entry.isDirectory()) return "folder";
  return entry.isSymbolicLink() ? "link" : "other";
}

/** Windows PowerShell saves what `terraform show -json` prints as UTF-16. No other file may be so. */
const TERRAFORM_EXPORT = /^\ufeff\{\s*"format_version"/;

export const disk: Store = {
  kind(path) {
    const stats = lstatSync(path, { throwIfNoEntry: false });
    return stats && kindOf(stats);
  },
  children: (folder) => readdirSync(folder, { withFileTypes: true }).map((entry) => [entry.name, kindOf(entry)]),
  linkText: (path) => readlinkSync(path),
  size: (path) => lstatSync(path).size,
  text(path) {
    const text = readFileSync(path, "utf8");
    const wide = text.startsWith("\ufffd\ufffd{\0") ? readFileSync(path, "utf16le") : "";
    return TERRAFORM_EXPORT.test(wide) ? wide : text;
  },
};
