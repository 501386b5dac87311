// Lays out the VS Code extension from js/vscode and the server in js/dist.

import { cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { ROOT } from "./shell.js";

/** They keep their places, as the server finds the others from its own. */
const CARRIED = ["js/dist/lsp.cjs", "js/dist/core_bg.wasm", "knowledge/packs", "LICENSE"];

const manifestOf = (folder) => JSON.parse(readFileSync(join(ROOT, folder, "package.json"), "utf8"));

export async function buildExtension(folder) {
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  const { version, description, license, keywords } = manifestOf(".");
  const manifest = { ...manifestOf("js/vscode"), version, description, license, keywords };
  writeFileSync(join(folder, "package.json"), JSON.stringify(manifest, null, 2));
  for (const path of CARRIED) cpSync(join(ROOT, path), join(folder, path), { recursive: true });
  await createRequire(join(ROOT, "js/"))("esbuild").build({
    entryPoints: [join(ROOT, "js/vscode/extension.ts")],
    outfile: join(folder, manifest.main),
    bundle: true,
    platform: "node",
    external: ["vscode"],
  });
}
