import { instantiateAsync } from "./core.js";
import { fetchedPacks, fetchWanted } from "./packs/fetched.js";

export * from "./api.js";

/** Loads the wasm module, by default from beside this script. Nothing else works until it has. */
export function init(wasm?: string | URL | Response | BufferSource | WebAssembly.Module): Promise<void> {
  return instantiateAsync(wasm ?? new URL("core_bg.wasm", import.meta.url), fetchedPacks);
}

/**
 * Fetches the packs that the checks so far have lacked, by default from the package around this script.
 * It tells whether any came, and so whether another check may find more.
 */
export function fetchPacks(folder: string | URL = "../../knowledge/packs/"): Promise<boolean> {
  return fetchWanted(new URL(String(folder).replace(/\/?$/, "/"), import.meta.url));
}
