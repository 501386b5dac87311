// The system's choice of light or dark holds until the user makes one here.

import { recall, remember } from "../project/storage.js";
import { byId } from "./dom.js";

export function setUpTheme(): void {
  const { style } = document.documentElement;
  const chosen = recall("localStorage", "v1.theme");
  if (chosen === "light" || chosen === "dark") style.colorScheme = chosen;

  byId("theme").onclick = () => {
    const isDark = style.colorScheme
      ? style.colorScheme === "dark"
      : matchMedia("(prefers-color-scheme: dark)").matches;
    style.colorScheme = isDark ? "light" : "dark";
    remember("localStorage", "v1.theme", style.colorScheme);
  };
}
