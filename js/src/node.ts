import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { instantiate } from "./core.js";
import { packsBeside } from "./packs/on-disk.js";
import { Project } from "./project/project.js";
import type { Config } from "./types.js";

export * from "./api.js";

instantiate(
  readFileSync(new URL("core_bg.wasm", import.meta.url)),
  packsBeside(fileURLToPath(new URL(".", import.meta.url))),
);

/** Node is ready on import. This is here so that one program can run in a browser too. */
export async function init(): Promise<void> {}

/** Node reads packs as it needs them, so there is never one to fetch. */
export async function fetchPacks(_folder?: string | URL): Promise<boolean> {
  return false;
}

/** The files at `paths`, found and confined as the command does it. The default is the working folder. */
export function onDisk(...paths: string[]): Config {
  return new Project(paths).config();
}
