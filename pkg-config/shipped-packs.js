// Tells a browser's bundle which packs there are.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "./shell.js";

export const PACKS = join(ROOT, "knowledge/packs");

/** The providers and collections that a page can check after `init()` alone, with nothing more to fetch. */
export const ALWAYS_AT_HAND =
  /\/(aws|azurerm|google|kubernetes|helm|kubectl|random|time|tls|null|local|terraform)\/[\d.]+\.pack$|^ansible\/(ansible\.builtin|google\.cloud|kubernetes\.core)\b/;

/** What js/src/packs/fetched.ts needs defined. The texts of the packs that `held` matches go into the bundle. */
export function shippedPacks(held) {
  const files = readdirSync(PACKS, { recursive: true }).map((file) => file.replaceAll("\\", "/"));
  const text = (file) => (held?.test(file) ? readFileSync(join(PACKS, file), "utf8") : null);
  const packs = files.filter((file) => file.endsWith(".pack")).sort();
  return { SHIPPED_PACKS: JSON.stringify(Object.fromEntries(packs.map((file) => [file, text(file)]))) };
}
