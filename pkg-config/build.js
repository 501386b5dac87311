// Builds js/dist.
//
//   npm run dist                 the release, which is what gets committed
//   npm run dist -- --quick      with unoptimised wasm
//   npm run dist -- --keep-wasm  the JavaScript alone, which needs no Rust

import { readdirSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { addHints } from "./hints.js";
import { ROOT, run } from "./shell.js";
import { ALWAYS_AT_HAND, shippedPacks } from "./shipped-packs.js";
import { HASH_FILE, hashOfSources } from "./sources.js";
import { javascript, rust, WASM_TARGET, wasmOpt } from "./toolchain.js";

const DIST = join(ROOT, "js/dist");

/** Panic messages hold source paths, and those of crates would name the builder's home folder. */
function pathRemapping() {
  run("cargo", "fetch", "--locked", "--target", WASM_TARGET);
  const registries = join(process.env.CARGO_HOME || join(homedir(), ".cargo"), "registry/src");
  const flags = readdirSync(registries).map((name) => `--remap-path-prefix=${join(registries, name)}=crates`);
  return ["--config", `target.${WASM_TARGET}.rustflags=${JSON.stringify(flags)}`];
}

async function buildWasm(isQuick) {
  rust();
  // Cargo skips link-time optimisation for a crate that is also built as a Rust library, hence the crate type here.
  const profile = isQuick ? [] : ["--release", ...pathRemapping()];
  run(
    "cargo",
    "rustc",
    "--locked",
    "-p",
    "preapply-wasm",
    "--crate-type",
    "cdylib",
    "--target",
    WASM_TARGET,
    ...profile,
  );

  const target = resolve(ROOT, process.env.CARGO_TARGET_DIR || "target", WASM_TARGET);
  const wasm = join(target, isQuick ? "debug" : "release", "wasm.wasm");
  const glue = ["--target", "web", "--omit-default-module-path", "--experimental-reset-state-function"];
  rmSync(DIST, { recursive: true, force: true });
  run("wasm-bindgen", wasm, "--out-dir", DIST, "--out-name", "core", ...glue);
  rmSync(join(DIST, "core_bg.wasm.d.ts"));
  if (isQuick) return;
  shrink(join(DIST, "core_bg.wasm"));
  await addHints(join(DIST, "core_bg.wasm"));
}

/** Functions of like names compress well side by side. Inlining would give a cold run more to compile. */
function shrink(wasm) {
  wasmOpt();
  const passes = ["-Os", "--skip-pass=inlining-optimizing", "--reorder-functions-by-name", "--strip-producers"];
  run("wasm-opt", wasm, "--output", wasm, ...passes);
}

/** @actions/core imports an HTTP client and a process runner that the Action never calls. */
const withoutUnusedToolkit = {
  name: "without-unused-toolkit",
  setup(build) {
    build.onResolve({ filter: /^\.\/(oidc-utils|platform)\.js$/ }, ({ path, resolveDir }) => ({
      path: join(resolveDir, path),
      sideEffects: false,
    }));
  },
};

/** Only `learn` needs the probe and its libraries, and Node would scan them at each start. */
const withProbeApart = {
  name: "with-probe-apart",
  setup(build) {
    build.onResolve({ filter: /\/probe\.js$/ }, () => ({ path: "./probe.cjs", external: true }));
  },
};

async function buildJavaScript() {
  javascript();
  const { build } = createRequire(join(ROOT, "js/"))("esbuild");
  const bundle = (entry, outfile, options) =>
    build({
      absWorkingDir: join(ROOT, "js"),
      entryPoints: [`src/${entry}`],
      outfile: join(DIST, outfile),
      bundle: true,
      target: "es2022",
      platform: "node",
      ...options,
    });
  await Promise.all([
    bundle("node.ts", "node.js", { format: "esm" }),
    bundle("browser.ts", "browser.js", { format: "esm", platform: "browser", define: shippedPacks(ALWAYS_AT_HAND) }),
    // Node starts CommonJS sooner than an ES module, and a real `import()` would load the machinery of those.
    bundle("cli/main.ts", "cli.cjs", {
      format: "cjs",
      supported: { "dynamic-import": false },
      plugins: [withProbeApart],
    }),
    bundle("learn/provider/probe.ts", "probe.cjs", { format: "cjs" }),
    bundle("lsp/main.ts", "lsp.cjs", { format: "cjs" }),
    bundle("action.ts", "action.cjs", { format: "cjs", plugins: [withoutUnusedToolkit] }),
  ]);
  run("tsc", "--project", "js/tsconfig.types.json");
}

const { values } = parseArgs({ options: { quick: { type: "boolean" }, "keep-wasm": { type: "boolean" } } });
const hash = hashOfSources();
rmSync(HASH_FILE, { force: true });
if (!values["keep-wasm"]) await buildWasm(values.quick);
await buildJavaScript();
// The tests demand the hash, so nothing less than a whole release passes them.
if (!values.quick && !values["keep-wasm"]) writeFileSync(HASH_FILE, hash);
