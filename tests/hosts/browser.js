// The playground, built and served, in the Chromium and the Firefox on PATH.

import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { delimiter, join } from "node:path";
import { buildSite, filesUnder, serve } from "../../pkg-config/site.js";
import { Folder, ROOT } from "./support.js";

const playwright = createRequire(join(ROOT, "js/"))("playwright-core");

const BROWSERS = {
  chromium: { programs: ["chromium"], args: ["--disable-quic"] },
  // This channel drives a stock Firefox over WebDriver BiDi. From 1.64, Playwright needs a newer one than Debian's.
  firefox: { programs: ["firefox-esr", "firefox"], channel: "moz-firefox" },
};

export function launch(name) {
  const { programs, ...options } = BROWSERS[name];
  const folders = process.env.PATH.split(delimiter);
  const executablePath = programs.flatMap((program) => folders.map((folder) => join(folder, program))).find(existsSync);
  if (!executablePath) throw new Error(`${name} is not on PATH: \`npm test\` installs it, or says how`);
  return playwright[name].launch({ executablePath, ...options });
}

/** In a subfolder, as on GitHub Pages. */
export async function host() {
  const folder = new Folder();
  await buildSite(folder.at("preapply"));
  const server = await serve(folder.path, 0);
  return { url: `${server.url}preapply/`, close: server.close };
}

/** What a user does on the page. Each step waits until the page has caught up. */
export class Visit {
  constructor(page) {
    this.page = page;
  }

  async settled() {
    await this.page.waitForFunction(() => !document.querySelector("[aria-busy=true]"));
  }

  async go(url) {
    await this.page.goto(url);
    await this.settled();
  }

  async reload() {
    await this.page.reload();
    await this.settled();
  }

  async press(name, role = "button") {
    await this.page.getByRole(role, { name }).first().click();
    await this.settled();
  }

  /** Two clicks in one place, with time between them for the page to change. */
  async doubleClick(name) {
    await this.page.getByRole("button", { name }).first().hover();
    for (const clickCount of [1, 2]) {
      await this.page.mouse.down({ clickCount });
      await this.page.mouse.up({ clickCount });
      await this.settled();
    }
  }

  /** By keyboard, so that a second time is never taken for half of a double click. */
  async activate(name) {
    await this.page.getByRole("button", { name }).first().press("Enter");
    await this.settled();
  }

  /** Another tab of the same browser. */
  async newTab(url) {
    const other = new Visit(await this.page.context().newPage());
    await other.go(url);
    return other;
  }

  /** The entries under "Your earlier work". */
  async earlierWork() {
    await this.press("Examples");
    const entries = await this.texts(".work > :first-child");
    await this.keys("Escape");
    return entries;
  }

  tab(name) {
    return this.press(name, "tab");
  }

  async example(title) {
    await this.press("Examples");
    await this.press(title);
  }

  /** Does something that replaces the project a little later. */
  async opening(act) {
    const title = await this.page.locator("#title").evaluateHandle((element) => element.firstChild);
    await act();
    await this.page.waitForFunction((old) => !old.isConnected, title);
    await this.settled();
  }

  openFolder(path) {
    return this.opening(() => this.pickFolder(path));
  }

  /** Firefox's driver cannot pick a folder, so there the page is handed the list that the picker would make. */
  pickFolder(path) {
    const input = this.page.locator("#folder-input");
    if (this.page.context().browser().browserType().name() === "chromium") return input.setInputFiles(path);
    return input.evaluate((element, files) => {
      const picked = Object.entries(files).map(([name, text]) =>
        Object.defineProperty(new File([text], name), "webkitRelativePath", { value: `project/${name}` }),
      );
      Object.defineProperty(element, "files", { value: picked, configurable: true });
      element.dispatchEvent(new Event("change"));
    }, filesUnder(path));
  }

  open(files) {
    return this.openFolder(new Folder(files).path);
  }

  async write(text) {
    await this.page.locator(".cm-content").focus();
    await this.page.keyboard.press("ControlOrMeta+a");
    await this.paste(text);
    await this.settled();
  }

  /** Firefox's driver adds a line break to inserted text of several lines, so there the editor is sent a paste. */
  paste(text) {
    if (this.page.context().browser().browserType().name() === "chromium") return this.page.keyboard.insertText(text);
    return this.page.locator(".cm-content").evaluate((editor, text) => {
      const event = new Event("paste", { bubbles: true, cancelable: true });
      editor.dispatchEvent(Object.assign(event, { clipboardData: { getData: () => text } }));
    }, text);
  }

  async keys(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
    await this.settled();
  }

  texts(selector) {
    return this.page.locator(selector).allTextContents();
  }

  /** The editor only draws the lines near the view, so this is for short files. */
  async text() {
    return (await this.texts(".cm-line")).join("\n");
  }

  /** The file in the editor, and the text selected in it. */
  async selection() {
    const file = await this.page.locator("#file-tabs [aria-selected=true] .path").textContent();
    return [file, await this.page.evaluate(() => getSelection().toString())];
  }

  /** Each finding as `file:line rule`. */
  findings(panel = "#findings") {
    const heads = this.page.locator(`${panel} .finding > header`);
    return heads.evaluateAll((all) => all.map(({ children: [, at, rule] }) => `${at.textContent} ${rule.textContent}`));
  }
}
