import type { FileSystem } from "../types.js";
/** The packs of the package whose bundles are in `dist`. */
export declare function packsBeside(dist: string): FileSystem;
