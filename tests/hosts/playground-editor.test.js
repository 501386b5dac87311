// Typing, marks, fixes and files in the playground.

import assert from "node:assert/strict";
import { FAULTY, MENDED, teams } from "./support.js";
import { visiting } from "./visiting.js";

visiting("findings follow the typing, in the list and in the editor", async (visit, page) => {
  await visit.open({ "main.tf": teams("") });
  await page.locator(".cm-line").nth(1).click();
  await page.keyboard.type('["web"]');
  await visit.settled();
  assert.deepEqual(await visit.findings(), ["main.tf:2 for-each-type"]);
  assert.equal((await visit.texts(".cm-lintRange-error")).join(""), '["web"]');
  assert.deepEqual(await visit.texts("#file-tabs .badge"), ["1"]);
  await visit.write(MENDED);
  assert.deepEqual(await visit.texts("#findings h3, .cm-lintRange, .badge"), ["No findings"]);
});

visiting("HCL and YAML are highlighted", async (visit) => {
  const hcl = `locals {
  a = merge(var.if, { "k" = replace(each.key, "\\"", "$\${x}") }) # c
  b = <<-END
    "\${upper("y")} #
  END
  c = "unclosed
  d = /* " */ 1
}`;
  await visit.open({ "main.tf": hcl, "values.yaml": "replicas: 2 # few\n" });
  const coloured = async (kind) => (await visit.texts(`.syntax-${kind}`)).join("");
  assert.equal(await coloured("keyword"), "locals<<-END${}  END");
  assert.equal(await coloured("string"), '"k""\\"""$${x}"    ""y" #"unclosed');
  assert.equal(await coloured("function"), "mergereplaceupper");
  assert.equal(await coloured("key"), "abcd");
  assert.equal(await coloured("comment"), '# c/* " */');
  await visit.tab("values.yaml");
  assert.deepEqual(await visit.texts(".syntax-key, .syntax-comment"), ["replicas", "# few"]);
});

visiting("brackets close and lines indent as HCL is typed", async (visit, page) => {
  await visit.example("Terraform fragment");
  await page.locator(".cm-content").click();
  await page.keyboard.type("locals {\na = merge({\nb = 1");
  assert.equal(await visit.text(), "locals {\n  a = merge({\n    b = 1\n  })\n}");
});

visiting("the partial switch lets a fragment use what it does not declare", async (visit) => {
  await visit.example("Terraform fragment");
  await visit.write(teams("var.teams"));
  assert.deepEqual(await visit.findings(), []);
  await visit.press("Partial", "switch");
  assert.deepEqual(await visit.findings(), ["main.tf:2 reference-undeclared"]);
});

visiting("a trail leads to another file, and a fix there applies and undoes", async (visit) => {
  const [first, second] = await visit.findings();
  await visit.press("terraform.tfvars:1");
  assert.deepEqual(await visit.selection(), ["terraform.tfvars", '"shop-nodes"']);
  await visit.tab("main.tf");
  await visit.press("Apply fix");
  assert.equal(await visit.text(), 'pods_range = "shop-pods"\n');
  assert.deepEqual(await visit.findings(), [second]);
  await visit.activate("Apply fix");
  assert.deepEqual(await visit.findings(), []);
  await visit.keys("ControlOrMeta+z");
  await visit.press("Undo fix");
  assert.deepEqual(await visit.findings(), [first, second]);
});

visiting(
  "a fix in two files undoes as one step",
  async (visit) => {
    const before = await visit.findings();
    await visit.press("Apply fix");
    assert.deepEqual(await visit.findings(), []);
    await visit.keys("ControlOrMeta+z");
    assert.deepEqual(await visit.findings(), before);
  },
  {
    // The first finding is given the edits of all.
    before: () => {
      globalThis.Worker = class extends Worker {
        constructor(...args) {
          super(...args);
          this.addEventListener("message", ({ data: { result } }) => {
            const [first, ...others] = result.report.diagnostics;
            first?.fix.edits.push(...others.flatMap(({ fix }) => fix.edits));
          });
        }
      };
    },
  },
);

visiting("a fix applies from the editor, after wide characters and Windows line ends", async (visit, page) => {
  const windows = (text) => `\ufeff${text.replaceAll("\n", "\r\n")}`;
  await visit.open({ "main.tf": windows(teams('/* 🚀é */ ["web"]')) });
  await page.locator(".cm-lintRange-error").first().hover();
  await page.locator(".cm-diagnosticAction").click();
  assert.equal(await visit.text(), teams('/* 🚀é */ toset(["web"])'));
  await page.keyboard.type("x");
  assert.ok(await page.locator("#undo-fix").isHidden(), "it would undo the typing instead");
});

visiting("files are added, renamed and deleted, and a deletion undoes", async (visit, page) => {
  const name = async (button, path) => {
    await visit.press(button);
    await page.getByLabel("Path").fill(path);
    await visit.keys("Enter");
  };
  await visit.open({ "main.tf": MENDED });
  for (const path of ["main.tf", "main.tf/a.tf", "../a.tf", "/a.tf", ""]) {
    await name("New file", path);
    assert.notDeepEqual(await visit.texts("#name-objection"), [""], path);
    await visit.press("Cancel");
  }
  await name("New file", "draft.txt");
  await visit.write(FAULTY);
  assert.deepEqual(await visit.findings(), []);
  await name("Rename this file", "web/main.tf");
  assert.deepEqual(await visit.findings(), ["web/main.tf:2 for-each-type"]);
  await visit.press("Delete this file");
  assert.deepEqual(await visit.texts(".path"), ["main.tf"]);
  await visit.press("Undo");
  assert.deepEqual(await visit.findings(), ["web/main.tf:2 for-each-type"]);
});

visiting("a double click applies one fix, which can be undone at once", async (visit) => {
  const twice = FAULTY + FAULTY.replace("team", "unit");
  await visit.open({ "main.tf": twice });
  await visit.doubleClick("Apply fix");
  assert.deepEqual(await visit.findings(), ["main.tf:5 for-each-type"]);
  await visit.press("Undo fix");
  assert.equal(await visit.text(), twice);
});

visiting(
  "a double click deletes one file, and every deletion undoes, even if the name is in use",
  async (visit, page) => {
    await visit.doubleClick("Delete this file");
    assert.deepEqual(await visit.texts(".path"), ["terraform.tfvars", "versions.tf"]);
    await visit.activate("Delete this file");
    await visit.press("New file");
    await page.getByLabel("Path").fill("terraform.tfvars");
    await visit.keys("Enter");
    await visit.activate("Undo delete");
    assert.equal(await visit.text(), 'pods_range = "shop-nodes"\n');
    await visit.activate("Undo delete");
    assert.deepEqual(await visit.texts(".path"), [
      "main.tf",
      "terraform-restored.tfvars",
      "versions.tf",
      "terraform.tfvars",
    ]);
  },
);

visiting("a fragment that is pasted over an example is checked by itself", async (visit) => {
  await visit.write(`${teams("var.teams")}output "id" { value = aws_vpc.main.id }\n`);
  assert.deepEqual([await visit.texts(".path"), await visit.findings()], [["main.tf"], []]);
  await visit.press("Partial", "switch");
  assert.equal((await visit.findings()).length, 2);
  await visit.press("Turn Partial on");
  assert.deepEqual(await visit.findings(), []);

  await visit.example("A cluster that fails twice");
  await visit.write("- name: Greet\n  debug:\n    msg: hello\n");
  assert.deepEqual([await visit.texts(".path"), await visit.findings()], [["site.yml"], []]);
});

visiting("a hover, or a key, shows a value in each environment", async (visit, page) => {
  await visit.open({
    "main.tf": 'variable "size" {}\nlocals {\n  label = upper(var.size)\n}\n',
    "env/dev.tfvars": 'size = "small"\n',
    "env/prod.tfvars": 'size = "large"\n',
  });
  const shown = () => page.locator(".values").textContent();
  await page.locator(".syntax-function").hover();
  assert.equal(await shown(), 'env/dev.tfvars"SMALL"env/prod.tfvars"LARGE"');
  await page.mouse.move(0, 0);
  await visit.write('variable "size" {}\nlocals { label = length(var.size) }');
  await visit.keys("ArrowLeft", "ArrowLeft", "ArrowLeft", "ControlOrMeta+k");
  assert.equal(await shown(), "env/dev.tfvars, env/prod.tfvars5");
});
