// Learns the installed collections and roles that the project names, from the Ansible that is on PATH.

import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { pack } from "../core.js";
import { systemCode, UsageError } from "../errors.js";
import { isWithin } from "../project/paths.js";
import type { Learner, Lesson } from "./learner.js";

const SCRIPT = join(__dirname, "../src/learn/ansible/lesson.py");
const OUTPUT_BYTES = 200 * 1024 * 1024;
const YAML = /\.ya?ml$/;
const PLAY = /^[- ] hosts:/m;

/** The folder of each, by its name. */
type Installed = Record<"collections" | "roles", Record<string, string>>;

export const ansible: Learner = ({ files, named }) => {
  const playbooks = named.filter((file) => YAML.test(file) && PLAY.test(readFileSync(file, "utf8")));
  const homes = new Set(playbooks.map((playbook) => homeOf(playbook, files)));
  const python = homes.size > 0 && pythonOfAnsible();
  if (!python) return [];
  const wordsOf = (files: string[]) =>
    new Set(files.flatMap((file) => readFileSync(file, "utf8").match(/[\w.-]+/g) ?? []));
  const used = wordsOf(files.filter((file) => YAML.test(file)));
  const required = wordsOf(files.filter((file) => /requirements.*\.ya?ml$/.test(basename(file))));
  const collections = new Set([...used].map((word) => word.split(".", 2).join(".")));

  return [...homes].flatMap((home) => {
    const ask = (...question: string[]) => JSON.parse(output(python, [SCRIPT, ...question], home));
    const lesson = (name: string, ...question: string[]): Lesson => ({
      name,
      learn: async () => ({ pack: pack(ask(...question)) }),
    });
    const installed: Installed = ask("installed");
    // A role that is committed with the project is read as it is.
    const isForeign = ([name, folder]: [string, string]) =>
      required.has(name) || (used.has(name) && !files.some((file) => isWithin(file, folder)));
    return [
      ...Object.keys(installed.collections)
        .filter((name) => collections.has(name))
        .map((name) => lesson(`ansible/${name}`, "collection", name)),
      ...Object.entries(installed.roles)
        .filter(isForeign)
        .map(([name]) => lesson(`ansible/roles/${name}`, "role", name)),
    ];
  });
};

/** Where a playbook is run from: beside the nearest `ansible.cfg`, or else in the working folder. */
function homeOf(playbook: string, files: string[]): string {
  const folders = files.filter((file) => basename(file) === "ansible.cfg").map(dirname);
  return folders.filter((folder) => isWithin(playbook, folder)).sort((a, b) => b.length - a.length)[0] ?? process.cwd();
}

/** A machine without Ansible has nothing of it to learn. */
function pythonOfAnsible(): string | undefined {
  const { error, stdout } = spawnSync("ansible", ["--version"], { encoding: "utf8" });
  return error ? undefined : (/python version = .*\((\/.*)\)$/m.exec(stdout)?.[1] ?? "python3");
}

function output(python: string, args: string[], cwd: string): string {
  const options = { cwd, encoding: "utf8", maxBuffer: OUTPUT_BYTES } as const;
  const { error, status, stdout, stderr } = spawnSync(python, args, options);
  if (error) throw new UsageError(`cannot run ${python}: ${systemCode(error) ?? error.message}`);
  if (status !== 0) throw new UsageError(`Ansible could not be asked: ${stderr.trim().split("\n").at(-1)}`);
  return stdout;
}
