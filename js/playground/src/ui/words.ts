import { type Child, h } from "./dom.js";

const MOST_NAMES = 4;

export function counted(count: number | bigint, noun: string, plural = `${noun}s`): string {
  return `${count.toLocaleString("en")} ${Number(count) === 1 ? noun : plural}`;
}

export function listed(names: string[]): string {
  const more = names.length - MOST_NAMES;
  return names.slice(0, MOST_NAMES).join(", ") + (more > 0 ? ` and ${more} more` : "");
}

export function capitalised(text: string): string {
  return text.replace(/^[a-z]+(?= |$)/, (word) => word.charAt(0).toUpperCase() + word.slice(1));
}

/** A message of the core's, with what is between backticks set as code. It quotes the user, so it is not Markdown. */
export function withCode(message: string): Child[] {
  return message.split(/`([^`]+)`/).map((part, at) => (at % 2 === 1 ? h("code", {}, part) : part));
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
