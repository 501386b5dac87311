// Formats all code, and applies the JavaScript linter's safe fixes.

import { run } from "./shell.js";
import { rustFiles } from "./sources.js";
import { javascript, pythonLinters, rust } from "./toolchain.js";

rust();
javascript();
pythonLinters();
run("rustfmt", ...rustFiles());
run("ruff", "format");
run("biome", "check", "--write");
