// What the browser keeps between visits. It may be switched off or full, and may hold anything.

type Area = "localStorage" | "sessionStorage";

const PREFIX = "preapply.";

/** A key starts with the version of its format, such as `v1.theme`. */
export function recall(area: Area, key: string): unknown {
  try {
    return JSON.parse(window[area].getItem(PREFIX + key) ?? "null");
  } catch {
    return null;
  }
}

/** Tells whether the value was stored. If it was not, the key keeps its old one. */
export function remember(area: Area, key: string, value: unknown): boolean {
  try {
    if (value === undefined) window[area].removeItem(PREFIX + key);
    else window[area].setItem(PREFIX + key, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

export function forget(area: Area, key: string): void {
  remember(area, key, undefined);
}

export function keysIn(area: Area): string[] {
  try {
    return Object.keys(window[area]).flatMap((key) => (key.startsWith(PREFIX) ? [key.slice(PREFIX.length)] : []));
  } catch {
    return [];
  }
}
