// One message at a time, under the editor, where it covers nothing.

import { byId, fill, h, icon } from "./dom.js";

const SHOWN_MS = 8000;

interface Offer {
  label: string;
  run(): void;
}

let timer: number | undefined;

export function dismiss(): void {
  clearTimeout(timer);
  fill(byId("notices"));
}

function show(kind: "news" | "problem", message: string, offer?: Offer): void {
  dismiss();
  const onclick = () => {
    dismiss();
    offer?.run();
  };
  const accept = offer && h("button.link.once", { onclick }, offer.label);
  const close = h("button.icon", { ariaLabel: "Dismiss", onclick: dismiss }, icon("close"));
  const role = kind === "problem" ? "alert" : null;
  fill(byId("notices"), h(`div.notice.${kind}`, { role }, h("span", {}, message), accept, close));
  byId("notices").scrollIntoView({ block: "nearest" });
}

/** Goes away by itself. */
export function tell(message: string, offer?: Offer): void {
  show("news", message, offer);
  timer = window.setTimeout(dismiss, SHOWN_MS);
}

export function inform(message: string, offer?: Offer): void {
  show("news", message, offer);
}

export function complain(message: string, offer?: Offer): void {
  show("problem", message, offer);
}
