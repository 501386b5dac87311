// Files as people and Windows save them. What is expected of Terraform's files is what Terraform 1.15 does.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { validate } from "../../js/dist/node.js";
import { samples } from "./samples.js";
import { FAULTY, Folder } from "./support.js";

const latin1 = (text) => Buffer.from(text, "latin1");
const utf16 = (text) => Buffer.from(`\ufeff${text}`, "utf16le");

const FOLDER = "мой проект [1]/";
const SAVED = {
  "on Windows": (text, name) => (/\.(tf|tfvars)\.json$/.test(name) ? "" : "\ufeff") + text.replace(/\r?\n/g, "\r\n"),
  "without a last line end": (text) => text.trimEnd(),
};

for (const [how, save] of Object.entries(SAVED)) {
  test(`every sample, saved ${how} in a folder with an odd name, has the same findings`, () => {
    const found = (files) =>
      validate({ files }).diagnostics.map(({ rule, file, range }) => [rule, file.replace(FOLDER, ""), range.start]);
    for (const files of samples()) {
      const saved = Object.entries(files).map(([name, text]) => [FOLDER + name, save(text, name)]);
      assert.deepEqual(found(Object.fromEntries(saved)), found(files));
    }
  });
}

test("Latin-1 is valid in a comment, and a fix does not spoil it", () => {
  const playbook = `- hosts: all
  tasks:
    - google.cloud.gcp_compute_network: { name: a, auth_kind: application, projcet: a }\n`;
  for (const [name, clean] of Object.entries({ "main.tf": FAULTY, "site.yml": playbook })) {
    const [saved, twin] = [latin1(`# café\n${clean}`), `# café\n${clean}`].map((text) => new Folder({ [name]: text }));
    assert.deepEqual(saved.findings(), twin.findings());
    for (const folder of [saved, twin]) folder.preapply(["--unsafe-fixes"]);
    assert.deepEqual(twin.findings(), []);
    assert.deepEqual(readFileSync(saved.at(name)), latin1(`# café\n${clean}`));
  }
});

test("the hash of a file is unknown if its bytes are not all UTF-8", () => {
  const folder = new Folder({ "a.txt": latin1("café") });
  assert.match(folder.preapply(["eval", "--", 'filemd5("a.txt")']).stdout, /^\(unknown/);
});

test("what cannot be read as it is saved gets a message that names the cause", () => {
  const reading = 'locals {\n  a = templatefile("a.tftpl", {})\n}\n';
  const variable = 'variable "a" {}\n';
  for (const [files, status, cause] of [
    [{ "main.tf": latin1('locals {\n  a = "café"\n}\n') }, 0, /warning.*not saved as UTF-8.*main.tf:2:11/s],
    [{ "main.tf": reading, "a.tftpl": latin1("café") }, 0, /warning.*this file is not saved as UTF-8.*main.tf:2:20/s],
    [{ "main.tf": utf16(FAULTY) }, 1, /not UTF-8/],
    [{ "main.tf": FAULTY.replaceAll("\n", "\r") }, 1, /carriage return/],
    [{ "main.tf": variable, "terraform.tfvars": utf16("a = 1") }, 1, /not UTF-8/],
    [{ "main.tf": variable, "terraform.tfvars.json": '\ufeff{"a": 1}' }, 1, /byte order mark/],
    [{ "main.tf": reading, "a.tftpl": utf16("café") }, 1, /not UTF-8/],
    [{ "main.tf": variable, "prod.tfvars": utf16("a = 1") }, 0, /not UTF-8/],
    [{ "main.tf": "", "site.yml": utf16("- hosts: all\n") }, 0, /not UTF-8/],
  ]) {
    const run = new Folder(files).preapply();
    assert.match(run.stdout, cause);
    assert.equal(run.status, status, run.output);
  }
});

test("what git decrypts need not be text in this checkout", () => {
  const encrypted = latin1("\0GITCRYPT\0é");
  const folder = new Folder({
    ".gitattributes": "secret* filter=git-crypt\n",
    "main.tf": 'locals {\n  key = file("secret.pem")\n}\n',
    "secret.pem": encrypted,
    "secrets.tf": encrypted,
  });
  assert.deepEqual(folder.findings(), []);
});
