import {
  accessSync,
  chmodSync,
  chownSync,
  constants,
  existsSync,
  mkdirSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { basename, dirname, join } from "node:path";
import { setImmediate } from "node:timers/promises";
import { systemCode, UsageError } from "../errors.js";

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

/** Replaces each file in turn. A signal ends the process between two of them, so that no draft is left behind. */
export async function writeFiles(files: [file: string, text: string][]): Promise<void> {
  const release = () => {
    for (const signal of SIGNALS) process.off(signal, end);
  };
  const end = (signal: NodeJS.Signals) => {
    release();
    process.kill(process.pid, signal);
  };
  for (const signal of SIGNALS) process.on(signal, end);
  try {
    for (const [file, text] of files) {
      writeAtomically(file, text);
      // Only the event loop delivers a signal.
      await setImmediate();
    }
  } finally {
    release();
  }
}

/** Replaces a file all at once or not at all. It keeps its mode, and a symlink to it stays one. */
export function writeAtomically(file: string, text: string): void {
  const path = existsSync(file) ? realpathSync(file) : file;
  const old = statSync(path, { throwIfNoEntry: false });
  if (old && !old.isFile()) throw new UsageError(`cannot write ${file}: it is not a regular file`);
  const draft = join(dirname(path), `.${basename(path)}.${crypto.randomUUID()}`);
  try {
    // A rename would get past a file's being read-only.
    if (old) accessSync(path, constants.W_OK);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(draft, text, { flag: "wx", mode: old?.mode, flush: true });
    if (old) chmodSync(draft, old.mode);
    // In a container, root would otherwise take over the files of the user outside.
    if (old && process.getuid?.() === 0) chownSync(draft, old.uid, old.gid);
    renameSync(draft, path);
  } catch (error) {
    if (existsSync(draft)) rmSync(draft);
    throw new UsageError(`cannot write ${file}: ${systemCode(error) ?? error}`);
  }
}
