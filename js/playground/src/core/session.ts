// The checker that lives on between keystrokes, and is told which files differ from the last call's.

import { createChecker } from "../../../src/browser.js";
import type { Config, Position } from "../../../src/types.js";
import type { Project } from "../project/project.js";
import { fileSystemOf } from "./file-system.js";

export class Session {
  private readonly checker = createChecker();
  private last?: { texts: Map<string, string>; setting: string };
  /** The checker reads a file once, so this lasts as long as its work does. */
  private asked = new Set<string>();

  /** Also tells which of the files that are known by name only the check asked for. */
  check(project: Project) {
    const report = this.checker.validate(...this.state(project));
    return { report, wanted: project.unread.filter((path) => this.asked.has(path)) };
  }

  valueAt(project: Project, at: Position) {
    const [config, changed] = this.state(project);
    return this.checker.values(config, { file: project.active, at }, changed)[0];
  }

  forget(): void {
    this.checker.free();
    [this.last, this.asked] = [undefined, new Set()];
  }

  private state(project: Project): [Config, string[] | undefined] {
    // These decide whether any file that is absent counts as missing.
    const setting = JSON.stringify([
      project.title,
      project.unread,
      project.files.filter(([path]) => path.endsWith(".gitignore")),
    ]);
    if (setting !== this.last?.setting) this.forget();
    const [before, texts] = [this.last?.texts, new Map(project.files)];
    this.last = { texts, setting };
    const paths = before && [...new Set([...before.keys(), ...texts.keys()])];

    const fs = fileSystemOf(project);
    const read = (path: string) => {
      this.asked.add(path);
      return fs.read(path);
    };
    return [
      { fs: { ...fs, read }, partial: project.partial },
      paths?.filter((path) => before?.get(path) !== texts.get(path)),
    ];
  }
}
