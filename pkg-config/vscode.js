// Packs the VS Code extension into target/preapply.vsix. It needs no Rust.

import { join } from "node:path";
import { buildExtension } from "./extension.js";
import { ROOT, run } from "./shell.js";
import { javascript } from "./toolchain.js";

/** It brings hundreds of packages that nothing else needs, so it is not in js/package.json. */
const PACKER = "@vscode/vsce@3.9.2";

const folder = join(ROOT, "target/vscode");

javascript();
await buildExtension(folder);
const pack = "cd target/vscode && vsce package --no-dependencies --allow-missing-repository --out ../preapply.vsix";
run("npm", "exec", "--yes", "--ignore-scripts", "--package", PACKER, "--call", pack);
