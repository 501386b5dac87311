import type { FileSystem } from "../types.js";
export declare const fetchedPacks: FileSystem;
/** Whether any came. One that cannot be fetched stays a gap, and is tried again after the next check. */
export declare function fetchWanted(folder: URL): Promise<boolean>;
