// Builds the playground from js/playground and the wasm module in js/dist, and serves it. Neither needs Rust.

import { copyFileSync, cpSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import examples from "../js/playground/examples/index.js";
import { ROOT } from "./shell.js";
import { PACKS, shippedPacks } from "./shipped-packs.js";

const JS = join(ROOT, "js");
const COPIED = { playground: ["index.html", "icon.svg"], dist: ["core_bg.wasm"] };

const esbuild = () => createRequire(`${JS}/`)("esbuild");

/** The text of each file under `folder`, by its path from there. */
export function filesUnder(folder) {
  const paths = readdirSync(folder, { recursive: true }).filter((path) => statSync(join(folder, path)).isFile());
  return Object.fromEntries(paths.sort().map((path) => [path, readFileSync(join(folder, path), "utf8")]));
}

/** The licences of the bundled libraries and fonts ask to be passed on with them. */
function licences(inputs) {
  const packages = new Set(inputs.flatMap((path) => path.match(/node_modules\/((@[^/]+\/)?[^/]+)/)?.[1] ?? []));
  const notices = [...packages].sort().map((name) => {
    const folder = join(JS, "node_modules", name);
    const file = readdirSync(folder).find((each) => /^licen[cs]e/i.test(each));
    const read = (path) => readFileSync(join(folder, path), "utf8");
    return `# ${name}\n\n${file ? read(file) : JSON.parse(read("package.json")).license}`;
  });
  return [`# preapply\n\n${readFileSync(join(ROOT, "LICENSE"), "utf8")}`, ...notices].join("\n\n");
}

export async function buildSite(site) {
  rmSync(site, { recursive: true, force: true });
  const filled = examples.map(({ folder, ...rest }) => ({ files: folder && filesUnder(join(ROOT, folder)), ...rest }));
  const { metafile } = await esbuild().build({
    absWorkingDir: JS,
    entryPoints: ["src/main.ts", "src/core/worker.ts", "styles/style.css"].map((path) => `playground/${path}`),
    entryNames: "[name]",
    outdir: site,
    bundle: true,
    minify: true,
    format: "esm",
    target: "es2022",
    loader: { ".woff2": "file" },
    define: { BUILT_EXAMPLES: JSON.stringify(filled), ...shippedPacks() },
    metafile: true,
  });
  for (const [folder, names] of Object.entries(COPIED)) {
    for (const name of names) copyFileSync(join(JS, folder, name), join(site, name));
  }
  cpSync(PACKS, join(site, "packs"), { recursive: true });
  writeFileSync(join(site, "licenses.txt"), `\ufeff${licences(Object.keys(metafile.inputs))}`);
}

/** Serves a folder to this machine alone. Without `port`, it takes the first free one from 8000. */
export async function serve(folder, port) {
  const server = await esbuild().context({ logLevel: "silent" });
  const bound = await server.serve({ servedir: folder, host: "127.0.0.1", port });
  return { url: `http://127.0.0.1:${bound.port}/`, close: () => server.dispose() };
}
