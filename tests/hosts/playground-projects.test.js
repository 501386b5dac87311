// How a project gets into the playground and stays there: folders, links and storage.

import assert from "node:assert/strict";
import { Visit } from "./browser.js";
import { FAULTY, Folder } from "./support.js";
import { linkTo, shareLink, site, visiting } from "./visiting.js";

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

visiting("a folder can be dropped on the editor", async (visit, page) => {
  const devTools = await page.context().newCDPSession(page);
  const data = { items: [], files: [new Folder(ON_DISK).path], dragOperationsMask: 1 };
  await visit.opening(async () => {
    for (const type of ["dragEnter", "dragOver", "drop"])
      await devTools.send("Input.dispatchDragEvent", { type, x: 200, y: 200, data });
  });
  await assertOnDiskIsOpen(visit);
  assert.ok(await page.locator("#drop-zone").isHidden());
});

visiting("a folder without sources, or with a bad configuration, says so", async (visit, page) => {
  await visit.open({ "main.tf": FAULTY, ".preapply.hcl": "colour = true\n" });
  assert.match(await page.locator("#findings").textContent(), /Nothing was checked.*colour/);
  await page.locator("#folder-input").setInputFiles(new Folder({ "notes.md": "" }).path);
  assert.match(await page.getByRole("alert").textContent(), /no Terraform/);
  assert.equal(await visit.text(), FAULTY);
});

visiting("a share link brings the project to another browser", async (visit) => {
  await visit.open({ ...ON_DISK, "main.tf": `${ON_DISK["main.tf"]}# ${"naïve 🚀 ".repeat(500)}` });
  const link = await shareLink(visit);
  assert.ok(link.length < 1000, "it is compressed");
  const other = new Visit(await site.browser.newPage());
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
    ...[VERSION_1.slice(0, -3), VERSION_1.replace(/(?<=^.{40})./, "_"), "v1.%%", "v1.", "other"].map(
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
    await visit.press("Dismiss");
  }
  await visit.reload();
  await page.getByRole("alert").waitFor();
  assert.equal(await visit.text(), FAULTY);
});

visiting("edited work outlives its browser tab, and whatever is opened over it", async (visit, page) => {
  await visit.write(FAULTY);
  await visit.example("Two clusters");
  await visit.press("Go back");
  assert.equal(await visit.text(), FAULTY);
  await visit.reload();
  const next = new Visit(await page.context().newPage());
  await page.close();
  await next.go(site.url);
  assert.equal(await next.text(), FAULTY);
  await next.example("Secondary range");
  await next.example("Two clusters");
  await next.reload();
  await next.example("as you edited them");
  assert.equal(await next.text(), FAULTY);
});

visiting(
  "without storage it works, and says that a reload loses the work",
  async (visit, page) => {
    assert.match(await page.getByRole("alert").textContent(), /will not survive a reload/);
    await visit.write(FAULTY);
    await visit.example("Two clusters");
    assert.match(await page.getByRole("alert").textContent(), /no room/);
    await visit.press("Go back");
    assert.equal(await visit.text(), FAULTY);
  },
  {
    before: () => {
      Storage.prototype.setItem = () => {
        throw new DOMException("full", "QuotaExceededError");
      };
    },
  },
);
