import type { Config } from "../types.js";
import { Boundary } from "./boundary.js";
import { type Store } from "./store.js";
export declare function workTreeOf(folder: string): string | undefined;
/** The folders that a run may read, and the translation of the user's paths into the core's. */
export declare class Project {
    readonly root: string;
    private readonly workingFolder;
    private readonly workTree;
    private readonly targets;
    readonly boundary: Boundary;
    constructor(paths: string[], workingFolder?: string);
    config(store?: Store): Config & Required<Pick<Config, "fs" | "targets">>;
    /** Lets the core read a file that the user named in an option, and gives its path in the project. */
    admit(given: string): string;
    /** Resolves the symlinks of folders only, since a linked file belongs to the link's folder. */
    private find;
    private areaOf;
}
