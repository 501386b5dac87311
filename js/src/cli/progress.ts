import { printable } from "../errors.js";
import type { Config } from "../types.js";
import { stderr } from "./terminal.js";

const SILENT_MS = 1000;
const REDRAW_MS = 100;
const ERASE_LINE = "\r\x1b[K";

/** Runs `work` with a progress line on a terminal. The core is synchronous, so its reads are the only ticks. */
export function withProgress<Result>(config: Config, work: (config: Config) => Result): Result {
  const { fs } = config;
  const { terminal } = stderr;
  if (!fs || !terminal || process.env.TERM === "dumb") return work(config);

  const start = Date.now();
  let due = start + SILENT_MS;
  let isShown = false;
  const tick = (path: string) => {
    if (Date.now() < due) return path;
    const line = `checking (${Math.round((Date.now() - start) / 1000)} s) ${printable(path)}`;
    terminal.write(ERASE_LINE + line.slice(0, (terminal.columns || 80) - 1));
    due = Date.now() + REDRAW_MS;
    isShown = true;
    return path;
  };
  try {
    return work({ ...config, fs: { read: (path) => fs.read(tick(path)), list: (path) => fs.list(tick(path)) } });
  } finally {
    if (isShown) terminal.write(ERASE_LINE);
  }
}

const BAR_WIDTH = 20;

/** Runs `work` with a bar on a terminal, which shows what `work` tells of its progress. */
export async function withBar<Result>(
  label: string,
  work: (show: (done: number, total: number) => void) => Promise<Result>,
): Promise<Result> {
  const terminal = process.env.TERM === "dumb" ? undefined : stderr.terminal;
  const show = (done: number, total: number) => {
    const bar = "#".repeat(Math.round((BAR_WIDTH * done) / total)).padEnd(BAR_WIDTH, ".");
    terminal?.write(ERASE_LINE + `[${bar}] ${printable(label)}`.slice(0, (terminal.columns || 80) - 1));
  };
  try {
    show(0, 1);
    return await work(show);
  } finally {
    terminal?.write(ERASE_LINE);
  }
}
