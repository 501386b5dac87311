// What the page's address asks for: a shared project, a panel or a rule.

import { fromFragment, isShareFragment } from "../project/link.js";
import type { Project } from "../project/project.js";
import { complain } from "./notice.js";
import { messageOf } from "./words.js";

export const pageAddress = () => location.href.replace(/#.*/, "");

export async function followAddress(open: (project: Project) => void, goTo: (place: string) => void): Promise<void> {
  const fragment = location.hash.slice(1);
  if (!isShareFragment(fragment)) return goTo(fragment);
  // Otherwise a reload would bring the link's files back over later edits, or complain again.
  history.replaceState(null, "", pageAddress());
  try {
    open(await fromFragment(fragment));
  } catch (error) {
    complain(`${messageOf(error)} Your own files are as you left them.`);
  }
}
