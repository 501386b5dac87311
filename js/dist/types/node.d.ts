import type { Config } from "./types.js";
export * from "./api.js";
/** Node is ready on import. This is here so that one program can run in a browser too. */
export declare function init(): Promise<void>;
/** Node reads packs as it needs them, so there is never one to fetch. */
export declare function fetchPacks(_folder?: string | URL): Promise<boolean>;
/** The files at `paths`, found and confined as the command does it. The default is the working folder. */
export declare function onDisk(...paths: string[]): Config;
