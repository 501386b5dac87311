// The ways in from disk: the folder picker, the file picker, and a drop anywhere on the page.

import { ask } from "../core/client.js";
import { dropped, OpenedFolder, type Picked, picked } from "../project/folder.js";
import type { Project } from "../project/project.js";
import { lostLinks } from "../project/symlinks.js";
import { byId } from "./dom.js";
import { complain, inform } from "./notice.js";
import { listed, messageOf } from "./words.js";

/** A project with every file that its check reads, which starts on its worst finding. */
async function explored(folder: OpenedFolder): Promise<{ project: Project; links: string[] }> {
  const project = await folder.project();
  // What is wrong with the configuration shows once the project is open.
  const { report, wanted = [] } = (await ask("check", project).catch(() => undefined)) ?? {};
  if (folder.want(wanted)) return explored(folder);
  const links = project.partial ? [] : lostLinks(project, report?.diagnostics ?? []);
  const findings = links.length > 0 ? [] : (report?.diagnostics ?? []);
  const first = findings.find(({ severity }) => severity === "error") ?? findings[0];
  const [active = project.active] = project.files.find(([path]) => path === first?.file) ?? [];
  return { project: { ...project, active, unread: [...project.unread, ...links] }, links };
}

export function setUpDisk(open: (project: Project) => void): void {
  async function read(selection: Picked[] | Promise<Picked[]>): Promise<void> {
    try {
      const { project, links } = await explored(new OpenedFolder(await selection));
      open(project);
      if (links.length === 0) return;
      inform(
        `Browsers cannot read symbolic links, and this folder seems to have some: ${listed(links)}. ` +
          "What they declare is taken as unknown. The preapply command follows links.",
      );
    } catch (error) {
      complain(messageOf(error));
    }
  }

  for (const kind of ["folder", "files"]) {
    const input = byId<HTMLInputElement>(`${kind}-input`);
    byId(`open-${kind}`).onclick = () => {
      byId("open-menu").hidePopover();
      input.click();
    };
    input.onchange = () => {
      read(picked(input.files));
      input.value = "";
    };
  }

  const zone = byId("drop-zone");
  // Captured, as the editor would otherwise insert a dropped file's text.
  const onFiles = (type: "dragenter" | "dragover" | "drop", handle: (transfer: DataTransfer) => void) => {
    const listener = (event: DragEvent) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      event.stopPropagation();
      handle(event.dataTransfer);
    };
    addEventListener(type, listener, { capture: true });
  };
  for (const type of ["dragenter", "dragover"] as const) onFiles(type, () => zone.toggleAttribute("hidden", false));
  zone.ondragleave = () => zone.toggleAttribute("hidden", true);
  onFiles("drop", (transfer) => {
    zone.hidden = true;
    read(dropped(transfer));
  });
}
