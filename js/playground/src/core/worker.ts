// Runs the wasm module away from the page, so that a long check never holds up typing.

import { fetchPacks, init, networks, rules, why } from "../../../src/browser.js";
import { secretFiles } from "../../../src/core.js";
import { describe } from "../../../src/errors.js";
import type { Position } from "../../../src/types.js";
import type { Project } from "../project/project.js";
import { fileSystemOf } from "./file-system.js";
import { Session } from "./session.js";

const configOf = (project: Project) => ({ fs: fileSystemOf(project), partial: project.partial });

const session = new Session();

const calls = {
  check: (project: Project) => session.check(project),
  valueAt: (project: Project, at: Position) => session.valueAt(project, at),
  secretFiles: ({ files }: Project) => secretFiles(Object.fromEntries(files)),
  networks: (project: Project) => networks(configOf(project)),
  why: (log: string, project?: Project) => why(log, project && configOf(project)),
  rules,
};

export type Calls = typeof calls;
export type Question = { id: number; name: keyof Calls; args: unknown[] };
export type Answer = { id: number; result?: unknown; error?: string };

const isLoaded = init().then(
  () => true,
  () => false,
);

async function answer({ id, name, args }: Question): Promise<Answer> {
  if (!(await isLoaded)) return { id, error: "The checker could not be loaded. Reload the page to try again." };
  try {
    let result: unknown;
    do result = Reflect.apply(calls[name], undefined, args);
    while (await fetchPacks("packs"));
    return { id, result };
  } catch (error) {
    return { id, error: describe(error) };
  }
}

addEventListener("message", async ({ data }: MessageEvent<Question>) => postMessage(await answer(data)));
