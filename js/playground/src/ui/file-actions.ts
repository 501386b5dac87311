// Adding, renaming and deleting a file.

import type { Workspace } from "../editor/workspace.js";
import { objectionTo } from "../project/project.js";
import { byId } from "./dom.js";
import { dismiss, tell } from "./notice.js";

export function setUpFileActions(workspace: Workspace): void {
  const dialog = byId<HTMLDialogElement>("name-dialog");
  const input = byId<HTMLInputElement>("name-input");
  const remove = byId<HTMLButtonElement>("delete-file");

  function askName(heading: string, current: string, accept: (path: string) => void): void {
    const others = workspace.paths.filter((path) => path !== current);
    byId("name-heading").textContent = heading;
    byId("name-objection").textContent = "";
    byId("name-form").onsubmit = (event) => {
      event.preventDefault();
      const path = input.value.trim();
      const objection = objectionTo(path, others);
      byId("name-objection").textContent = objection ?? "";
      if (objection) return;
      dialog.close();
      accept(path);
      workspace.view.focus();
    };
    input.value = current;
    dialog.showModal();
    input.select();
  }

  const rename = () => askName("Rename the file", workspace.active, (path) => workspace.renameActive(path));
  byId("new-file").onclick = () => askName("New file", "", (path) => workspace.add(path));
  byId("rename-file").onclick = rename;
  byId("file-tabs").ondblclick = rename;

  function undelete(): void {
    const deleted = workspace.lastDeleted;
    workspace.undelete();
    if (workspace.active === deleted) dismiss();
    else tell(`The name ${deleted} was used again, so the file is back as ${workspace.active}.`);
    workspace.view.focus();
  }

  remove.onclick = () => {
    workspace.removeActive();
    tell(`Deleted ${workspace.lastDeleted}.`, { label: "Undo", run: undelete });
  };
  byId("undo-delete").onclick = undelete;
  workspace.on("change", () => {
    remove.disabled = workspace.paths.length === 1;
    byId("undo-delete").hidden = workspace.lastDeleted === undefined;
  });
}
