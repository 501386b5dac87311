// The dialog that makes a share link.

import { ask } from "../core/client.js";
import type { Workspace } from "../editor/workspace.js";
import { toFragment } from "../project/link.js";
import type { Project } from "../project/project.js";
import { reasonsToWithhold, without } from "../project/sharing.js";
import { pageAddress } from "./address.js";
import { byId, fill, h } from "./dom.js";
import { complain } from "./notice.js";
import { counted, messageOf } from "./words.js";

/** Chat programs and trackers cut links that are much longer than this. */
const LONG_LINK = 8000;
/** Chromium refuses to open an address of more than 2 MiB. */
const LONGEST_LINK = 2_000_000;

export function setUpSharing(workspace: Workspace): void {
  const dialog = byId<HTMLDialogElement>("share-dialog");
  const input = byId<HTMLInputElement>("share-link");
  const copy = byId<HTMLButtonElement>("share-copy");
  let latest: Project | undefined;

  async function makeLink(shared: Project | undefined): Promise<void> {
    // The link of the last choice may hold a file that has just been switched off.
    [latest, input.value, input.ariaBusy, copy.disabled, copy.textContent] = [shared, "", "true", true, "Copy"];
    const link = shared ? `${pageAddress()}#${await toFragment(shared)}` : "";
    if (latest !== shared) return;
    input.value = link.length <= LONGEST_LINK ? link : "";
    input.ariaBusy = "false";
    copy.disabled = input.value === "";
    byId("share-contents").textContent = counted(shared?.files.length ?? 0, "file");
    byId("share-remark").textContent = remarkOn(link);
  }

  async function show(project: Project): Promise<void> {
    const reasons = reasonsToWithhold(project, await ask("secretFiles", project));
    const withheld = new Set(reasons.keys());
    const row = (path: string) => {
      const onchange = () => {
        if (!withheld.delete(path)) withheld.add(path);
        makeLink(without(project, withheld));
      };
      const toggle = h("input", { type: "checkbox", role: "switch", checked: !withheld.has(path), onchange });
      return h("label.switch", {}, toggle, h("code", {}, path), h("span.muted", {}, reasons.get(path)));
    };
    const paths = new Set([...withheld, ...project.files.map(([path]) => path)]);
    fill(byId("share-files"), ...Array.from(paths, row));
    await makeLink(without(project, withheld));
    dialog.showModal();
  }

  byId("share").onclick = () => show(workspace.project).catch((error) => complain(messageOf(error)));
  input.onfocus = () => input.select();
  copy.onclick = async () => {
    try {
      await navigator.clipboard.writeText(input.value);
      copy.textContent = "Copied";
    } catch {
      // Without the right to the clipboard, the link is left selected for the user to copy.
      input.focus();
    }
  };
}

function remarkOn(link: string): string {
  if (link === "") return "Switch a file on to get a link.";
  if (link.length > LONGEST_LINK) return "This is too much for a link. Switch some files off.";
  return link.length > LONG_LINK ? "This link is long, and some chat programs will cut it short." : "";
}
