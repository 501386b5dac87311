import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { deflateSync } from "node:zlib";
import { validate } from "../../js/dist/node.js";
import examples from "../../js/playground/examples/index.js";
import { filesUnder } from "../../pkg-config/site.js";
import { launch, Visit } from "./browser.js";
import { FAULTY, Folder, MENDED, ROOT, teams } from "./support.js";

const site = await launch();
after(site.close);

/** A test in a browser profile of its own. It also fails on a script error, or a request for another site. */
function visiting(name, run, { before, ...options } = {}) {
  test(name, async () => {
    const context = await site.browser.newContext(options);
    const [requests, errors] = [[], []];
    context.on("request", (request) => requests.push(request.url()));
    context.on("weberror", (error) => errors.push(error.error().message));
    // What the page's security policy blocks is never requested, but is logged.
    context.on("console", (message) => message.type() === "error" && errors.push(message.text()));
    try {
      const visit = new Visit(await context.newPage());
      if (before) await context.addInitScript(before);
      await visit.go(site.url);
      await run(visit, visit.page, requests);
      const outside = requests.filter((url) => !url.startsWith(site.url));
      assert.deepEqual({ errors, outside }, { errors: [], outside: [] });
    } finally {
      await context.close();
    }
  });
}

async function shareLink(visit) {
  await visit.press("Share");
  await visit.page.getByRole("dialog").waitFor();
  const link = await visit.page.getByLabel("Link", { exact: true }).inputValue();
  await visit.press("Close");
  return link;
}

const linkTo = (project) => `${site.url}#v1.${deflateSync(JSON.stringify(project)).toString("base64url")}`;

visiting("it requests its own files, and nothing more as it is used", async (visit, page, requests) => {
  await page.evaluate(() => document.fonts.ready);
  const names = () => requests.map((url) => url.slice(site.url.length)).filter((name) => name !== "icon.svg");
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
  await visit.press("Apply fix");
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
            const [first, ...others] = result.diagnostics;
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

visiting("the address plan is to scale, marks overlaps and links to the source", async (visit, page) => {
  await visit.example("Two clusters");
  const row = (cidr) => page.locator(".range", { has: page.getByText(cidr, { exact: true }) });
  const box = (cidr, part) => row(cidr).locator(part).boundingBox();
  const track = await box("10.0.0.0/20", ".track");
  const sixteenths = async (cidr, part = ".bar") => {
    const { x, width } = await box(cidr, part);
    return [x - track.x, width].map((pixels) => Math.round((160 * pixels) / track.width) / 10);
  };
  assert.deepEqual(await sixteenths("10.0.16.0/20"), [1, 1]);
  assert.deepEqual(await sixteenths("10.0.128.0/17"), [8, 8]);
  assert.deepEqual(await sixteenths("10.0.128.0/17", ".overlap"), [12, 4]);
  assert.match(await row("10.0.128.0/17").textContent(), /Overlaps 10.0.192.0\/18.*room for 128 nodes at 110 Pods/);

  // A distant range shortens the gap before it, not the bars.
  await visit.write((await visit.text()).replace("10.0.192.0/18", "172.16.0.0/18"));
  assert.equal(await page.locator(".overlap").count(), 0);
  const [near, far] = [await box("10.0.128.0/17", ".bar"), await box("172.16.0.0/18", ".bar")];
  assert.ok(Math.abs(near.width - 2 * far.width) < 1 && far.width > track.width / 8 && far.x > near.x + near.width);

  await row("172.16.0.0/18").getByRole("button").click();
  assert.deepEqual(await visit.selection(), ["terraform.tfvars", '"172.16.0.0/18"']);
});

visiting("each founding failure's error is traced to its line", async (visit) => {
  const causes = [];
  for (const { title } of examples.filter(({ error }) => error)) {
    await visit.example(title);
    await visit.tab("Why did it fail?");
    causes.push((await visit.findings("#why"))[0]?.split(" ")[1]);
  }
  assert.deepEqual(causes, [
    "cluster-ca-missing",
    "crd-unavailable-at-plan",
    "gke-secondary-range-missing",
    "gke-cidr-and-range-name",
    "object-key-not-quoted",
  ]);
});

visiting("a pasted error gets a likely cause, or no guess, and stays as projects change", async (visit, page) => {
  const paste = async (name) => {
    await page.getByLabel("Paste an error").fill(readFileSync(join(ROOT, `tests/report/logs/${name}.log`), "utf8"));
    await visit.settled();
  };
  await visit.tab("Why did it fail?");
  await paste("unrelated-errors");
  assert.deepEqual(await visit.texts("#why h3"), ["Not recognised"]);
  await paste("for-each-in-github-actions");
  assert.equal((await visit.texts(".verdict"))[0], "Likely cause");
  await visit.example("Secondary range");
  await visit.open({ "main.tf": FAULTY });
  await visit.tab("Why did it fail?");
  assert.deepEqual(await visit.findings("#why"), ["main.tf:2 for-each-type"]);
});

visiting("rules are searched, and their examples open in the editor", async (visit, page) => {
  await visit.tab("Rules");
  await page.getByRole("searchbox").fill("Standards COMPLIANT");
  await page.locator("#rule-count", { hasText: " of " }).waitFor();
  await page.locator(".rule strong", { hasText: "cluster-ca-missing" }).click();
  await visit.press("Open the example");
  assert.match((await visit.findings()).join(), /^main.tf:\d+ cluster-ca-missing$/);
  await visit.press("cluster-ca-missing");
  await visit.press("Open it mended");
  assert.deepEqual(await visit.findings(), []);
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
  { colorScheme: "dark" },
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
  { viewport: { width: 390, height: 700 }, isMobile: true, hasTouch: true },
);

visiting(
  "the browser's report equals Node's on every case",
  async (visit, page) => {
    const cases = join(ROOT, "tests/cases");
    const folders = readdirSync(cases, { recursive: true }).filter((path) => /^[^/]+\/[^/]+\/(bad|good)$/.test(path));
    assert.ok(folders.length > 200);
    for (const folder of folders) {
      await visit.openFolder(join(cases, folder));
      const expected = validate({ files: filesUnder(join(cases, folder)) });
      assert.deepEqual(await page.evaluate(() => globalThis.lastAnswer), expected, folder);
    }
  },
  {
    before: () => {
      globalThis.Worker = class extends Worker {
        constructor(...args) {
          super(...args);
          this.addEventListener("message", ({ data }) => {
            globalThis.lastAnswer = data.result ?? data.error;
          });
        }
      };
    },
  },
);
