// What the panels beside the editor have in common.

import type { Fix, Location } from "../../../src/types.js";
import type { Hunk } from "../editor/fixes.js";
import type { Workspace } from "../editor/workspace.js";
import { type Child, fill, h, icon } from "../ui/dom.js";
import { messageOf } from "../ui/words.js";

/** Lists are drawn again at each keystroke, so they start short. */
const ITEMS_AT_ONCE = 25;

/** What a panel may ask of the rest of the page. */
export interface Actions {
  reveal(location: Location): void;
  previewFix(fix: Fix): Hunk[];
  applyFix(fix: Fix): void;
  showRule(id: string): void;
  turnPartialOn(): void;
}

interface Subject<Answer> {
  /** Marked busy while what it shows is out of date. */
  element: HTMLElement;
  ask(): Promise<Answer>;
  draw(answer: Answer): void;
  onFailure?(): void;
}

/**
 * Gives a function that brings a panel up to date. One question is out at a time, and an answer about files that have
 * changed since is dropped, so keystrokes never queue up and need no delay.
 */
export function refresher<Answer>(workspace: Workspace, { element, ask, draw, onFailure }: Subject<Answer>) {
  let [isAsking, isWantedAgain] = [false, false];

  return async function refresh(): Promise<void> {
    isWantedAgain = isAsking;
    if (isAsking) return;
    isAsking = true;
    element.ariaBusy = "true";
    const { revision } = workspace;
    const [outcome] = await Promise.allSettled([ask()]);
    isAsking = false;
    if (isWantedAgain || revision !== workspace.revision) return refresh();
    if (outcome.status === "fulfilled") {
      draw(outcome.value);
    } else {
      fill(element, emptyState("error", "Nothing was checked", messageOf(outcome.reason)));
      onFailure?.();
    }
    element.ariaBusy = "false";
  };
}

/** The first of `items`, and a button for the next. */
export function inBatches<Item>(items: Item[], draw: (item: Item) => HTMLElement): HTMLElement[] {
  const shown = items.slice(0, ITEMS_AT_ONCE).map((item) => draw(item));
  const rest = items.slice(ITEMS_AT_ONCE);
  const more = h("button", {}, `Show more (${rest.length} left)`);
  more.onclick = () => {
    const next = inBatches(rest, draw);
    more.replaceWith(...next);
    next[0]?.querySelector<HTMLElement>("summary, button")?.focus();
  };
  return rest.length > 0 ? [...shown, more] : shown;
}

export function emptyState(picture: string, heading: string, ...text: Child[]): HTMLElement {
  return h(`div.empty.${picture}`, {}, icon(picture), h("h3", {}, heading), h("p.muted", {}, ...text));
}

export function placeLink(location: Location, actions: Actions): HTMLElement {
  const onclick = () => actions.reveal(location);
  return h("button.link.place", { onclick }, `${location.file}:${location.range.start.line}`);
}
