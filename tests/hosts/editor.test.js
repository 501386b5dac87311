// The language server, the extension, and what else an editor uses.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { on } from "node:events";
import { renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { buildExtension } from "../../pkg-config/extension.js";
import { Editor } from "./editor.js";
import { assertUsageError, CLI, FAULTY, Folder, MENDED, ROOT, teams } from "./support.js";

const FINDING = "main.tf:2 for-each-type";

function editing(name, files, run, isWorkspace = true) {
  test(name, async () => {
    const folder = new Folder(files);
    // The editor knows the folder by another name than the disk does.
    const editor = await Editor.start(new Folder({ link: { link: folder.path } }).at("link"), isWorkspace);
    try {
      await run(editor, folder);
    } finally {
      assert.equal(await editor.stop(), 0);
    }
  });
}

const SIZES = {
  "main.tf": `variable "size" {}
variable "zone" {}
variable "dsn" { sensitive = true }
locals {
  nodes    = { small = 1, large = 5 }[var.size]
  label    = "db-\${var.zone}"
  url      = upper(var.dsn)
  password = lower("HUNTER2")
  region   = "europe-west1"
}
resource "terraform_data" "node" {
  count = 2
  input = "node-\${count.index}"
}
output "id" { value = terraform_data.node[0].id }
`,
  "env/dev.tfvars": 'size = "small"\ndsn = "hunter2"\n',
  "env/prod.tfvars": 'size = "large"\ndsn = "hunter2"\n',
};

editing("unsaved text is checked, and a finding shows in the file that the change affects", SIZES, async (editor) => {
  await editor.type("env/prod.tfvars", 'size = "huge"\ndsn = "hunter2"\n');
  await editor.shows("main.tf:5 index-invalid");
  const [{ relatedInformation }] = editor.markers.get("main.tf");
  assert.ok(relatedInformation.some(({ location }) => location.uri === editor.uri("env/prod.tfvars")));
  await editor.close("env/prod.tfvars");
  await editor.shows();
  await editor.type("new.tf", FAULTY);
  await editor.shows("new.tf:2 for-each-type");
});

editing("it follows the disk and the configuration", { "web/main.tf": FAULTY }, async (editor, folder) => {
  await editor.shows(`web/${FINDING}`);
  renameSync(folder.at("web"), folder.at("api"));
  await editor.shows(`api/${FINDING}`);
  rmSync(folder.at("api"), { recursive: true });
  folder.write({ "api/main.tf": MENDED });
  await editor.shows();
  folder.write({ "api/main.tf": FAULTY });
  await editor.shows(`api/${FINDING}`);
  folder.write({ ".preapply.hcl": "colour = true\n" });
  await editor.shows(".preapply.hcl:1 undefined");
  folder.write({ ".preapply.hcl": 'exclude = ["api"]\n' });
  await editor.shows();
});

editing("a fix applies after wide characters and with Windows line ends", {}, async (editor) => {
  const windows = (collection) => teams(`/* 🚀é */ ${collection}`).replaceAll("\n", "\r\n");
  await editor.type("main.tf", windows('["web"]'));
  await editor.apply("main.tf", "Fix for-each-type");
  assert.equal(editor.texts.get("main.tf"), windows('toset(["web"])'));
});

editing("an ignore comment silences its finding, and never lands in a string", {}, async (editor) => {
  const main = 'provider "random" {}\nlocals {\n  motd = <<-END\n    ${var.name}\n  END\n}\n';
  const play =
    "- hosts: localhost\n  vars:\n    motd: |\n      a\n      {{ motd }}\n  tasks:\n    - google.cloud.gcp_compute_network:\n        name: '{{ motd }}'\n";
  for (const [file, text, line] of [
    ["main.tf", main, 3],
    ["site.yml", play, 3],
  ]) {
    await editor.type(file, text);
    await editor.apply(file, "Ignore");
    assert.match(editor.texts.get(file).split("\n")[line - 1], /^ +# preapply:ignore [\w-]+$/);
    assert.deepEqual(await editor.actions(file), []);
  }
});

editing("a hover has the value in each environment, or why it is unknown, and no secret", SIZES, async (editor) => {
  await editor.type("main.tf", SIZES["main.tf"]);
  const hover = (word) => editor.hover("main.tf", word);
  assert.equal(await hover("var.size"), '# env/dev.tfvars\n"small"\n\n# env/prod.tfvars\n"large"');
  assert.equal(await hover('"size"'), await hover("var.size"));
  assert.equal(await hover("nodes"), "# env/dev.tfvars\n1\n\n# env/prod.tfvars\n5");
  assert.match(await hover("input"), /"node-0"\n"node-1"$/);
  assert.match(await hover("label"), /"db-…" \(unknown: .+\)$/);
  assert.match(await hover("terraform_data.node[0]"), /known only after apply/);
  for (const word of ["url", "var.dsn", "password", "lower"]) assert.match(await hover(word), /\n\(sensitive\)$/);
  assert.deepEqual(await editor.hints("main.tf"), ["5 = dev: 1  prod: 5", '13 = "node-0" | "node-1"']);

  await editor.type("env/dev.tfvars", 'size = "large"\n');
  assert.equal(await hover("nodes"), "# env/dev.tfvars, env/prod.tfvars\n5");
});

const PLAY = {
  "site.yml": `- hosts: web
  vars:
    db_password: hunter2
  tasks:
    - set_fact:
        shown: "{{ size | upper }}"
    - set_fact:
        shown: "{{ db_password | trim }}"
    - set_fact:
        shown: "{{ lookup('template', 'motd.j2') }}"
`,
  "templates/motd.j2": "Welcome to a {{ size }} host, with {{ db_password }}\n",
  "inventories/dev/hosts": "[web]\na size=small\n",
  "inventories/prod/hosts": "[web]\nb size=large\n",
};

editing(
  "a hover in a playbook or its template has the value with each inventory, and no secret",
  PLAY,
  async (editor) => {
    for (const file of ["site.yml", "templates/motd.j2"]) await editor.type(file, PLAY[file]);
    assert.match(await editor.hover("site.yml", "size"), /^# .*dev.*\n"SMALL"\n\n# .*prod.*\n"LARGE"$/);
    assert.match(await editor.hover("templates/motd.j2", "size"), /^# .*dev.*\n"small"\n\n# .*prod.*\n"large"$/);
    assert.match(await editor.hover("site.yml", "trim"), /\n\(sensitive\)$/);
    assert.match(await editor.hover("site.yml", "lookup"), /\n\(sensitive\)$/);
    assert.match(await editor.hover("templates/motd.j2", "db_password"), /\n\(sensitive\)$/);
  },
);

editing("a hover in a template of Terraform has the value that it is given", {}, async (editor) => {
  await editor.type("boot.tftpl", "echo ${upper(region)}\n");
  await editor.type("main.tf", 'output "boot" { value = templatefile("boot.tftpl", { region = "west" }) }\n');
  assert.equal(await editor.hover("boot.tftpl", "upper"), '"WEST"');
});

editing(
  "without a workspace, a file is checked with its folder for as long as it is open",
  { "main.tf": FAULTY },
  async (editor) => {
    await editor.type("other.tf", "");
    await editor.shows(FINDING);
    await editor.close("other.tf");
    await editor.shows();
  },
  false,
);

test("Neovim shows a finding, applies its fix, and shows a value", () => {
  const folder = new Folder({ "main.tf": FAULTY });
  const script = join(ROOT, "tests/hosts/neovim.lua");
  const args = ["--headless", "--clean", "-n", "-c", `luafile ${script.replaceAll(" ", "\\ ")}`, "main.tf"];
  const { status, output } = folder.run("nvim", args, { env: { PREAPPLY: CLI, XDG_CACHE_HOME: new Folder().path } });
  assert.equal(status, 0, output);
  assert.equal(folder.read("main.tf"), MENDED);
});

test("the extension carries a server that starts", async () => {
  const folder = new Folder();
  await buildExtension(folder.at("extension"));
  assert.match(folder.read("extension/extension.cjs"), /js\/dist\/lsp\.cjs/);
  const request = JSON.stringify({ jsonrpc: "2.0", id: 1, method: "initialize", params: { capabilities: {} } });
  const input = `Content-Length: ${request.length}\r\n\r\n${request}`;
  folder.run(
    "sh",
    ["-c", '(cat; until [ -s out ]; do sleep 0.1; done) | "$0" extension/js/dist/lsp.cjs > out', process.execPath],
    {
      input,
    },
  );
  assert.match(folder.read("out"), /"hoverProvider":true/);
});

test("the line format has one line for each finding", () => {
  const { stdout } = new Folder({ "main.tf": FAULTY }).preapply(["--format", "line"]);
  assert.match(stdout, /^main\.tf:2:14: error: .+ \[for-each-type\]\n1 error\. .+\n$/);
});

test("--watch prints a report whenever it changes", async () => {
  const folder = new Folder({ "main.tf": FAULTY });
  assertUsageError(folder.preapply(["--watch", "--fix"]), /cannot be combined/);
  const watching = spawn(process.execPath, [CLI, "--watch", "--format", "line"], { cwd: folder.path });
  const output = on(watching.stdout, "data", { signal: AbortSignal.timeout(120_000) });
  const next = async () => String((await output.next()).value);
  try {
    assert.match(await next(), /for-each-type/);
    folder.write({ draft: MENDED });
    renameSync(folder.at("draft"), folder.at("main.tf"));
    assert.match(await next(), /^No faults found/);
  } finally {
    watching.kill();
    await output.return();
  }
});
