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
export declare const disk: Store;
