// What holds for the playground as a whole.

import assert from "node:assert/strict";
import { validate } from "../../js/dist/node.js";
import { filesUnder } from "../../pkg-config/site.js";
import { twins } from "./samples.js";
import { FAULTY, teams } from "./support.js";
import { linkTo, shareLink, site, visiting } from "./visiting.js";

const PHONE = { viewport: { width: 390, height: 700 }, isMobile: true, hasTouch: true, only: "chromium" };

visiting("it requests its own files, and only packs as it is used", async (visit, page, requests) => {
  await page.evaluate(() => document.fonts.ready);
  const isFixed = (name) => name !== "icon.svg" && !/^packs\/.*\.pack$/.test(name);
  const names = () => requests.map((url) => url.slice(site.url.length)).filter(isFixed);
  const atStart = names();
  assert.deepEqual(atStart.filter((name) => !name.endsWith(".woff2")).sort(), [
    "",
    "core_bg.wasm",
    "main.js",
    "style.css",
    "worker.js",
  ]);
  await visit.example("Secondary range");
  for (const panel of ["Address plan", "Why did it fail?", "Rules"]) await visit.tab(panel);
  await visit.write(FAULTY);
  await shareLink(visit);
  assert.deepEqual(names(), atStart);
});

visiting("names and contents are text, never markup", async (visit, page) => {
  const markup = "<img src=x><b>*bold*";
  const text = `${teams(`["${markup}"]`)}resource "google_compute_network" "n" {\n  name = "${markup}"\n}\n`;
  const files = [
    [`${markup}.tf`, text],
    ["__proto__", markup],
  ];
  await visit.opening(() =>
    page.goto(linkTo({ title: markup, files, unread: [], partial: false, active: files[0][0] })),
  );
  await visit.tab("Address plan");
  for (const part of ["#title", "#file-tabs", "#editor", "#findings .place", ".fix ins", "#plan h3"]) {
    assert.ok((await visit.texts(part)).join().includes(markup), part);
  }
  await visit.tab("__proto__");
  assert.equal(await visit.text(), markup);
  assert.equal(await page.locator("img[src=x], b").count(), 0);
});

visiting("the keyboard alone reaches the tabs, leaves the editor and applies a fix", async (visit, page) => {
  const tabTo = async (selector) => {
    for (let presses = 0; (await page.locator(`${selector}:focus`).count()) === 0; presses += 1) {
      assert.ok(presses < 30, `Tab does not reach ${selector}`);
      await page.keyboard.press("Tab");
    }
  };
  await tabTo("#file-tabs button");
  await visit.keys("ArrowRight");
  assert.equal(await visit.text(), 'pods_range = "shop-nodes"\n');
  await tabTo(".cm-content");
  await tabTo("#findings-tab");
  await visit.keys("ArrowRight");
  assert.ok(await page.locator(".network").isVisible());
  await visit.keys("Home");
  await tabTo(".fix button");
  await visit.keys("Enter");
  assert.equal(await visit.text(), 'pods_range = "shop-pods"\n');
});

visiting(
  "it follows the system's dark mode, until told otherwise",
  async (visit, page) => {
    const isDark = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor.match(/\d+/)[0] < 128);
    assert.equal(await isDark(), true);
    await visit.press("light and dark");
    await visit.reload();
    assert.equal(await isDark(), false);
  },
  { colorScheme: "dark", only: "chromium" },
);

visiting(
  "on a phone nothing is wider than the screen, and a tap brings the line into view",
  async (visit, page) => {
    await visit.example("Cannot be specified");
    for (const width of [320, 390]) {
      await page.setViewportSize({ width, height: 700 });
      for (const panel of ["Address plan", "Why did it fail?", "Rules", "Findings"]) {
        await visit.tab(panel);
        assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), width, panel);
      }
    }
    await page.locator("#summary").scrollIntoViewIfNeeded();
    await page.locator("#findings .trail button").last().tap();
    await page.waitForFunction(() => {
      const { top, bottom } = getSelection().getRangeAt(0).getBoundingClientRect();
      return top > 0 && bottom < innerHeight;
    });
  },
  PHONE,
);

visiting(
  "on a phone a file's name and a fix stay in view, no notice covers a button, and the rules keep their place",
  async (visit, page) => {
    assert.ok(
      await page
        .getByText(/Terraform.*Ansible/)
        .first()
        .isVisible(),
    );
    await visit.write("# edited");
    const padding = "long_".repeat(20);
    await visit.open({ [`platform/environments/production/${padding}/teams.tf`]: teams(`/* ${padding} */ ["web"]`) });
    const [name, notice, button] = await Promise.all(
      [".path > :last-child", ".notice", ".fix button"].map((part) => page.locator(part).boundingBox()),
    );
    assert.ok(name.x > 0 && name.x + name.width < (await page.locator("#new-file").boundingBox()).x);
    assert.ok(notice.y + notice.height < button.y);
    await visit.press("Apply fix");
    assert.equal(await page.locator(".cm-scroller").evaluate((editor) => editor.scrollWidth - editor.clientWidth), 0);

    await visit.tab("Rules");
    await page.locator(".family > summary").first().click();
    const rule = page.locator(".rule").last();
    await rule.locator("summary").click();
    await rule.getByText("Open the example").scrollIntoViewIfNeeded();
    const place = await page.evaluate(() => scrollY);
    await rule.getByText("Open the example").click();
    await visit.tab("Rules");
    assert.equal(await page.evaluate(() => scrollY), place);
  },
  PHONE,
);

visiting("after an example opens, the focus is on its results", async (visit, page) => {
  await visit.activate("Examples");
  await visit.activate("Two clusters");
  assert.equal(await page.locator(":focus").getAttribute("id"), "plan-tab");
  await visit.go(`${site.url}#rules/for-each-type`);
  await visit.activate("Open the example");
  assert.equal(await page.locator(":focus").getAttribute("id"), "findings-tab");
});

visiting(
  "the browser's report equals Node's on every case",
  async (visit, page) => {
    const folders = twins();
    assert.ok(folders.length > 200);
    for (const folder of folders) {
      await visit.openFolder(folder);
      const expected = validate({ files: filesUnder(folder) });
      assert.deepEqual(await page.evaluate(() => globalThis.lastAnswer), expected, folder);
    }
  },
  {
    only: "chromium",
    before: () => {
      globalThis.Worker = class extends Worker {
        constructor(...args) {
          super(...args);
          this.addEventListener("message", ({ data }) => {
            globalThis.lastAnswer = data.result?.report ?? data.error;
          });
        }
      };
    },
  },
);
