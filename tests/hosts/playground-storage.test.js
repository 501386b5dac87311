// The playground loses no edit: not to another project, another tab or full storage.

import assert from "node:assert/strict";
import { FAULTY, MENDED } from "./support.js";
import { site, visiting } from "./visiting.js";

const leave = (visit) => visit.page.goto("about:blank");
const saved = (visit, text) =>
  visit.page.waitForFunction((text) => JSON.stringify({ ...localStorage }).includes(text), text);

visiting("edited work outlives its browser tab, and whatever is opened over it", async (visit) => {
  await visit.write(FAULTY);
  await visit.example("Two clusters");
  await visit.press("Go back");
  assert.equal(await visit.text(), FAULTY);
  await leave(visit);
  const next = await visit.newTab(site.url);
  assert.equal(await next.text(), FAULTY);
  await next.example("Secondary range");
  await next.example("Two clusters");
  await next.reload();
  await next.example("as you edited them");
  assert.equal(await next.text(), FAULTY);
});

visiting("a tab that only looks leaves another's edits alone", async (looking) => {
  const editing = await looking.newTab(site.url);
  await editing.write("# mine");
  await leave(editing);
  await looking.page.bringToFront();
  await looking.tab("versions.tf");
  await looking.reload();
  assert.match((await looking.earlierWork()).join(), /main.tf:1 # mine/);
  assert.equal(await (await looking.newTab(site.url)).text(), "# mine");
});

visiting("two tabs that edit one project each keep their version", async (first) => {
  await first.write("# first");
  await saved(first, "# first");
  const second = await first.newTab(site.url);
  await second.write("# second");
  await saved(second, "# second");
  await saved(second, "# first");
  await leave(first);
  assert.match((await second.earlierWork()).join(), /# first/);
});

visiting("versions of one project push no other out, differ in the menu, and can be removed", async (visit, page) => {
  const versions = ["# 1", "# 2", "# 3", "# 4", "# 5", "# 6"];
  for (const text of versions) {
    await visit.write(text);
    await visit.example("Terraform fragment");
  }
  const edits = async () => (await visit.earlierWork()).map((entry) => entry.slice(-3));
  assert.deepEqual(await edits(), versions.toReversed());
  page.once("dialog", (dialog) => dialog.accept());
  await visit.press("Examples");
  await visit.press("Remove");
  await visit.reload();
  assert.deepEqual(await edits(), versions.slice(0, -1).toReversed());
});

visiting("what version 1 stored opens whole", async (visit, page) => {
  const project = (title, text) => ({
    title,
    files: [["a.tf", text]],
    unread: ["b.png"],
    partial: true,
    active: "a.tf",
  });
  const store = (area, key, value) =>
    page.evaluate(
      ([area, key, value]) => window[area].setItem(`preapply.v1.${key}`, JSON.stringify(value)),
      [area, key, value],
    );
  await visit.go(`${site.url}icon.svg`);
  await store("localStorage", "work", { project: project("Latest", "# latest"), isEdited: true });
  await store("localStorage", "earlier", [project("Earlier", "# earlier"), project("Earliest", "# earliest")]);
  await store("sessionStorage", "work", { project: project("Own", "# own"), isEdited: true });
  assert.equal(await (await visit.newTab(site.url)).text(), "# latest");
  await page.bringToFront();
  await visit.go(site.url);
  assert.equal(await visit.text(), "# own");
  for (const title of ["Earliest", "Earlier", "Latest", "Own"]) {
    await visit.example(new RegExp(`^${title} `));
    assert.equal(await visit.text(), `# ${title.toLowerCase()}`);
    assert.ok(await page.getByRole("switch").isChecked());
  }
});

visiting(
  "with storage nearly full it says so, holds on to the edits, and saves once there is room",
  async (visit, page) => {
    await page.evaluate(() => {
      for (let size = 1 << 22, key = 0; size > 16; key += 1) {
        try {
          localStorage.setItem(`other ${key}`, "x".repeat(size));
        } catch {
          size >>= 1;
        }
      }
    });
    await visit.write(FAULTY);
    assert.match(await page.getByRole("alert").textContent(), /edits will be lost/);
    await visit.example("Two clusters");
    assert.match(await page.getByRole("alert").textContent(), /no room/);
    await visit.press("Dismiss");
    await visit.example("Not saved");
    assert.equal(await visit.text(), FAULTY);
    await page.locator("#unsaved").waitFor();
    await page.evaluate(() => localStorage.clear());
    await visit.write(MENDED);
    await page.locator("#unsaved").waitFor({ state: "hidden" });
    assert.equal(await (await visit.newTab(site.url)).text(), MENDED);
  },
);

visiting(
  "without storage it works, and says that edits are not saved",
  async (visit, page) => {
    await visit.write(FAULTY);
    assert.match(await page.getByRole("alert").textContent(), /edits will be lost/);
    await visit.example("Two clusters");
    await visit.press("Go back");
    assert.equal(await visit.text(), FAULTY);
  },
  {
    before: () => {
      Storage.prototype.setItem = () => {
        throw new DOMException("off", "SecurityError");
      };
    },
  },
);
