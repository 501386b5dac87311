import { describe } from "../errors.js";
import { LiveProject } from "../live/live-project.js";
import type { Project } from "../project/project.js";
import type { Config } from "../types.js";
import { stderr, stdout } from "./terminal.js";

/** An editor saves in several steps, and git changes many files. */
const SETTLING_MS = 50;
const CLEAR_SCREEN = "\x1b[H\x1b[2J\x1b[3J";

/** Prints the report, and again whenever it changes, until the process is stopped. */
export function watch(project: Project, options: Config): Promise<never> {
  let isDue = false;
  let shown: string | undefined;

  const live = new LiveProject(project, options, () => {
    if (!isDue) setTimeout(check, SETTLING_MS);
    isDue = true;
  });

  /** The output may go to a file of the project, so printing an unchanged report would never end. */
  function show(stream: typeof stdout, text: string): void {
    if (text === shown) return;
    shown = text;
    stdout.terminal?.write(CLEAR_SCREEN);
    stream.print(text);
    const { failure } = live.watcher;
    stderr.print(failure ? `Some folders are not watched: ${describe(failure)}\n` : "Watching for changes.\n");
  }

  function check(): void {
    isDue = false;
    try {
      show(stdout, live.check().rendered ?? "");
    } catch (error) {
      show(stderr, `preapply: ${describe(error)}\n`);
    }
  }

  check();
  return new Promise(() => {});
}
