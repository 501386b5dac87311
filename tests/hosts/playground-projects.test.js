// How a project gets into the playground and stays there: folders, links and storage.

import assert from "node:assert/strict";
import { Visit } from "./browser.js";
import { FAULTY, Folder } from "./support.js";
import { linkTo, projectIn, shareLink, site, visiting } from "./visiting.js";

const reads = (...paths) => paths.map((path, at) => `output "o${at}" { value = filebase64("${path}") }\n`).join("");
const ON_DISK = {
  "main.tf": `provider "random" {}\n${reads("logo.png", "tls.key", "build/app.zip", "node_modules/a/b.js", "gone.txt")}`,
  "modules/team/main.tf": FAULTY,
  ".gitignore": "build/\n",
  "logo.png": Buffer.from([0x89, 0xff]),
  "tls.key": "secret",
  "terraform.tfstate": "{}",
  "node_modules/a/package.json": "{}",
};

async function assertOnDiskIsOpen(visit) {
  assert.deepEqual(await visit.texts(".path"), ["main.tf", ".gitignore", "modules/team/main.tf"]);
  assert.deepEqual(await visit.findings(), ["main.tf:6 file-not-found", "modules/team/main.tf:2 for-each-type"]);
}

visiting("of an opened folder only sources are read, and the rest is not taken for missing", async (visit) => {
  await visit.open(ON_DISK);
  await assertOnDiskIsOpen(visit);
});

visiting(
  "a folder can be dropped on the editor",
  async (visit, page) => {
    const devTools = await page.context().newCDPSession(page);
    const data = { items: [], files: [new Folder(ON_DISK).path], dragOperationsMask: 1 };
    await visit.opening(async () => {
      for (const type of ["dragEnter", "dragOver", "drop"])
        await devTools.send("Input.dispatchDragEvent", { type, x: 200, y: 200, data });
    });
    await assertOnDiskIsOpen(visit);
    assert.ok(await page.locator("#drop-zone").isHidden());
  },
  { only: "chromium" },
);

visiting("a folder without sources, or with a bad configuration, says so", async (visit, page) => {
  await visit.open({ "main.tf": FAULTY, ".preapply.hcl": "colour = true\n" });
  assert.match(await page.locator("#findings").textContent(), /Nothing was checked.*colour/);
  await visit.pickFolder(new Folder({ "notes.md": "" }).path);
  assert.match(await page.getByRole("alert").textContent(), /no Terraform/);
  assert.equal(await visit.text(), FAULTY);
});

visiting("a share link brings the project to another browser", async (visit) => {
  await visit.open({ ...ON_DISK, "main.tf": `${ON_DISK["main.tf"]}# ${"naïve 🚀 ".repeat(500)}` });
  const link = await shareLink(visit);
  assert.ok(link.length < 1000, "it is compressed");
  const other = new Visit(await visit.page.context().browser().newPage());
  await other.go(link);
  await other.page.waitForURL(site.url);
  await other.settled();
  await assertOnDiskIsOpen(other);
  assert.equal(await shareLink(other), link);
  await other.page.close();
});

// Links like this one are out in the world: never make it again.
const VERSION_1 =
  "v1.eJxVz7FtwzAQBdBVDj8toQEEeIt0PME4S0eHAEUqR1IpDA-QOm22ySaZJHBiF2n_Bx7-v6DFlhQjnlXWCocQk1aM3mOVmIcW4GBaS7dZidHUTEKx9bhIE8ZvJCuDLpyJQrGjyvxCB9rFhltVOV85Y3Ieu1iUU9L6xz7R1_trj5tW-v784Pyo72Z9oIsG6anRgTzjTU-M6W5ODj2byoLRI5VzGbZ8xuSwibUoCWOzrg4yt7jfXv5bcP0Bv3dYPQ";

visiting("a link of version 1 opens, and a reload keeps later edits", async (visit, page) => {
  await visit.opening(() => page.goto(`${site.url}#${VERSION_1}`));
  assert.deepEqual(await visit.texts(".path, #title"), ["main.tf", "variables.tf", "Teams"]);
  assert.equal(await visit.text(), '# Équipes ✓\nvariable "teams" {\n  default = ["web"]\n}\n');
  assert.ok(await page.getByRole("switch").isChecked());
  await visit.write("# mine");
  await visit.reload();
  assert.equal(await visit.text(), "# mine");
  assert.ok(await page.getByRole("switch").isChecked());
});

visiting("a damaged link says so and loses nothing", async (visit, page) => {
  await visit.write(FAULTY);
  const project = { title: "", files: [["a.tf", ""]], unread: [], partial: false, active: "a.tf" };
  const links = [
    ...[VERSION_1.slice(0, -3), VERSION_1.replace(/(?<=^.{40})./, "_"), "v1.%%", "v1."].map(
      (fragment) => `${site.url}#${fragment}`,
    ),
    linkTo(null),
    linkTo({ ...project, files: [["a.tf", 1]] }),
    linkTo({ ...project, active: "b.tf" }),
    linkTo({ ...project, files: [["a.tf", " ".repeat(70_000_000)]] }),
  ];
  for (const link of [...links, `${site.url}#v2.abc`]) {
    await page.goto(link);
    assert.match(await page.getByRole("alert").textContent(), links.includes(link) ? /damaged/ : /newer/);
    assert.equal(await page.evaluate(() => location.hash), "");
    await visit.press("Dismiss");
  }
  await visit.reload();
  assert.equal(await visit.text(), FAULTY);
});

visiting("an address that is no link opens a panel or a rule, or nothing", async (visit, page) => {
  await visit.go(`${site.url}#rules/for-each-type`);
  assert.equal(await page.locator(".rule[open] strong").textContent(), "for-each-type");
  await visit.go(`${site.url}#why`);
  await page.locator("#log").waitFor();
  await visit.go(`${site.url}#other`);
  assert.deepEqual(await visit.texts(".notice"), []);
});

const SECRETS = {
  ".gitignore": "credentials.json\nlocal/\n",
  "credentials.json": '{ "id": "MARKER" }',
  "local/notes.yml": "a: MARKER\n",
  "kubeconfig.yaml": "clusters: [MARKER]\n",
  "db.auto.tfvars": 'dsn = "MARKER"\n',
  "values.yaml": "auth:\n  password: MARKER\n",
  "inventory/id_rsa": "MARKER\n",
  "inventory/vault-pass": "MARKER\n",
  "secrets.tf": 'variable "dsn" {\n  sensitive = true\n}\noutput "key" { value = file("credentials.json") }\n',
};

visiting(
  "a link leaves out what git ignores and what holds a secret, unless it is switched on",
  async (visit, page) => {
    await visit.open(SECRETS);
    const link = await shareLink(visit);
    assert.doesNotMatch(JSON.stringify(projectIn(link)), /MARKER/);
    assert.deepEqual(Object.keys(Object.fromEntries(projectIn(link).files)), ["secrets.tf", ".gitignore"]);

    await visit.press("Share");
    await visit.press("values.yaml holds a secret", "switch");
    await visit.press(".gitignore", "switch");
    const { files } = projectIn(await page.getByLabel("Link", { exact: true }).inputValue());
    assert.deepEqual(Object.keys(Object.fromEntries(files)), ["secrets.tf", "values.yaml"]);
    await visit.press("Close");

    await visit.opening(() => page.goto(link));
    assert.deepEqual(await visit.findings(), [], "what is left out is not missing");
  },
);

visiting("a file of any name is read if the check needs it, and the folder opens on its finding", async (visit) => {
  await visit.open({
    ".pre-commit-config.yaml": "repos: []\n",
    "README.md": "# Web\n",
    "web/main.tf": 'output "boot" { value = templatefile("${path.module}/boot.sh", {}) }\n',
    "web/boot.sh": "echo ${region}\n",
  });
  const [finding, ...others] = await visit.findings();
  assert.deepEqual([finding.split(" ")[1], others], ["template-variable-missing", []]);
  assert.equal((await visit.selection())[0], finding.split(":")[0]);
  assert.ok(!(await visit.texts(".path")).includes("README.md"));
});

visiting(
  "what a linked file declares is unknown, and a slip beside it is still found",
  async (visit) => {
    const root = (name) => `terraform {\n  backend "local" {}\n}\noutput "a" { value = [var.${name}, local.team] }\n`;
    await visit.open({
      "shared/common.tf": 'variable "region" {}\nlocals {\n  team = "web"\n}\n',
      "prod/main.tf": root("region"),
      "prod/common.tf": { link: "../shared/common.tf" },
      "dev/main.tf": `${root("zone")}locals {\n  team = "web"\n}\n`,
    });
    assert.deepEqual(await visit.findings(), ["dev/main.tf:4 reference-undeclared"]);
    assert.match((await visit.texts(".notice")).join(), /symbolic links.*prod\/common.tf/);
  },
  { only: "chromium" },
);
