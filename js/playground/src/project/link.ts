// A share link's fragment is `v1.` and a project as JSON, in a zlib stream, in base64url.
// Links live on in chats and tickets: a change of format takes a new version, and the old ones stay readable.

import { MOST_BYTES, type Project, toProject } from "./project.js";

const VERSION = 1;

export async function toFragment(project: Project): Promise<string> {
  const packed = new Blob([JSON.stringify(project)]).stream().pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(packed).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return `v${VERSION}.${base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
}

export function isShareFragment(fragment: string): boolean {
  return /^v\d+(\.|$)/.test(fragment);
}

/** Throws an error whose message is for the user. */
export async function fromFragment(fragment: string): Promise<Project> {
  const [, version, payload = ""] = fragment.match(/^v(\d+)\.(.*)$/) ?? [];
  if (Number(version) > VERSION) throw new Error("This link was made by a newer playground than this one.");
  const project = Number(version) === VERSION && toProject(await unpack(payload).catch(() => undefined));
  if (!project) throw new Error("This link is damaged: it may have been cut short when it was copied.");
  return project;
}

async function unpack(payload: string): Promise<unknown> {
  const binary = atob(payload.replaceAll("-", "+").replaceAll("_", "/"));
  const packed = new Blob([Uint8Array.from(binary, (character) => character.charCodeAt(0))]).stream();
  // A short link can unpack to gigabytes. The margin is for JSON's escapes.
  const bytes = packed.pipeThrough(new DecompressionStream("deflate")).pipeThrough(atMost(2 * MOST_BYTES));
  // Firefox logs an error when the body of a Response breaks off, even if that is handled.
  const [reader, decoder] = [bytes.getReader(), new TextDecoder()];
  let text = "";
  for (let next = await reader.read(); !next.done; next = await reader.read()) {
    text += decoder.decode(next.value, { stream: true });
  }
  return JSON.parse(text);
}

function atMost(bytes: number): TransformStream<Uint8Array, Uint8Array> {
  let left = bytes;
  return new TransformStream({
    transform(chunk, controller) {
      left -= chunk.length;
      if (left < 0) throw new RangeError("too large");
      controller.enqueue(chunk);
    },
  });
}
