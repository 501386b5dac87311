// The tabs above the editor, each with a count of its file's findings.

import type { Diagnostic } from "../../../src/types.js";
import type { Workspace } from "../editor/workspace.js";
import { folderOf } from "../project/project.js";
import { badge } from "./badge.js";
import { byId, fill, h } from "./dom.js";
import { setSelected, steerByKeys } from "./tabs.js";

/** With more files than this, a list of them is offered too. */
const FEW_FILES = 5;

export class FileTabs {
  private readonly list = byId("file-tabs");
  private readonly picker = byId<HTMLSelectElement>("file-picker");
  private tabs = new Map<string, HTMLElement>();
  private badges: HTMLElement[] = [];

  constructor(private readonly workspace: Workspace) {
    steerByKeys(this.list);
    this.picker.onchange = () => workspace.show(this.picker.value);
    workspace.on("switch", () => this.draw());
  }

  count(findings: Diagnostic[]): void {
    for (const old of this.badges) old.remove();
    this.badges = [...new Set(findings.map(({ file }) => file))].flatMap((path) => {
      const own = findings.filter(({ file }) => file === path);
      return this.tabs.get(path)?.appendChild(badge(own)) ?? [];
    });
  }

  private draw(): void {
    const { paths, active } = this.workspace;
    if (paths.join("\0") !== [...this.tabs.keys()].join("\0")) {
      this.tabs = new Map(paths.map((path) => [path, this.tab(path)]));
      fill(this.list, ...this.tabs.values());
      fill(this.picker, ...paths.map((path) => new Option(path, path)));
      byId("go-to-file").hidden = paths.length <= FEW_FILES;
    }
    for (const [path, tab] of this.tabs) setSelected(tab, path === active);
    this.picker.value = active;
    this.tabs.get(active)?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }

  private tab(path: string): HTMLElement {
    const folder = folderOf(path);
    const label = h("span.path", {}, h("span.muted", {}, folder), h("span", {}, path.slice(folder.length)));
    return h("button", { role: "tab", title: path, onclick: () => this.workspace.show(path) }, label);
  }
}
