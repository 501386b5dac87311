export * from "./api.js";
/** Loads the wasm module, by default from beside this script. Nothing else works until it has. */
export declare function init(wasm?: string | URL | Response | BufferSource | WebAssembly.Module): Promise<void>;
/**
 * Fetches the packs that the checks so far have lacked, by default from the package around this script.
 * It tells whether any came, and so whether another check may find more.
 */
export declare function fetchPacks(folder?: string | URL): Promise<boolean>;
