// Puts the page together.

import { keymap } from "@codemirror/view";
import { Fixes } from "./editor/fixes.js";
import { valuesOnHover } from "./editor/hover.js";
import { Workspace } from "./editor/workspace.js";
import { Side } from "./panels/side.js";
import { EXAMPLES, type Example, projectOf } from "./project/examples.js";
import { pastedFragment } from "./project/pasted.js";
import type { Project } from "./project/project.js";
import { isUnsaved, type Work } from "./project/shelf.js";
import { followAddress } from "./ui/address.js";
import { Autosave } from "./ui/autosave.js";
import { setUpDisk } from "./ui/disk.js";
import { byId } from "./ui/dom.js";
import { ignoreSecondClicks } from "./ui/double-click.js";
import { setUpExamplesMenu } from "./ui/examples-menu.js";
import { setUpFileActions } from "./ui/file-actions.js";
import { complain, dismiss, inform, tell } from "./ui/notice.js";
import { setUpSharing } from "./ui/share.js";
import { setUpTheme } from "./ui/theme.js";

const workspace: Workspace = new Workspace(byId("editor"), [
  keymap.of([{ key: "Mod-z", run: undoFixOfThisFile }]),
  valuesOnHover(() => workspace.project),
]);
const fixes = new Fixes(workspace);
const autosave = new Autosave(workspace);
const side = new Side(workspace, fixes, open);
const partial = byId<HTMLInputElement>("partial");

/** The editor's own undo would leave the other files of the fix changed. */
function undoFixOfThisFile(): boolean {
  const isLastChange = fixes.undoable.includes(workspace.active);
  if (isLastChange) fixes.undo();
  return isLastChange;
}

function resume(work: Work): void {
  dismiss();
  const before = autosave.replace(work);
  side.focus();
  scrollTo({ top: 0 });
  if (!before.isEdited) return;
  const back = { label: "Go back", run: () => resume(before) };
  if (isUnsaved(before))
    complain("There is no room to save your edits. They are under Examples until this tab closes.", back);
  else tell("Your edited files are kept under Examples.", back);
}

function open(project: Project): void {
  resume({ project, isEdited: false });
}

function openExample(example: Example): void {
  side.suggestLog(example.error);
  side.show(example.panel ?? "findings");
  open(projectOf(example));
}

workspace.on("change", () => {
  const { project } = workspace;
  partial.checked = project.partial;
  byId("title").textContent = project.title;
  byId("undo-fix").hidden = fixes.undoable.length === 0;
});
workspace.on("overwrite", () => {
  const fragment = pastedFragment(workspace.project);
  if (!fragment) return;
  workspace.become(fragment);
  inform("Your text is checked by itself, as a fragment. Turn Partial off if it is a whole project.");
});
partial.onchange = () => workspace.setPartial(partial.checked);
byId("undo-fix").onclick = () => {
  fixes.undo();
  workspace.view.focus();
};

const follow = () => followAddress(open, (place) => side.goTo(place));
addEventListener("hashchange", follow);

ignoreSecondClicks();
setUpTheme();
setUpFileActions(workspace);
setUpSharing(workspace);
setUpDisk(open);
setUpExamplesMenu(autosave, openExample, resume);

autosave.restore(projectOf(EXAMPLES[0]));
follow();
