// Many validators of names keep their pattern to themselves. Which characters and lengths they take shows by trial.

import { ASSORTED, LONGEST } from "./readings.js";
import type { Check } from "./schema.js";

const ABOUT_NAMES =
  /contain|consist|alphanumeric|letters|characters|lower.?case|(begin|start|end)s? with|match|length/i;
/** A validator of several forms may take a character only within one that we would not think of. */
const ABOUT_OTHER_FORMS = /\b(ARN|URL|URI|IP|CIDR|JSON|XML|path|either|wildcard|format)\b|\bor (be|an? valid|the) /i;

const WITNESSES = ["qwerty", "Qwerty", "QWERTY", "qwertyqwertyqwerty12"];
/** Names that a service gives itself, and that are taken though they break its rule. */
const RESERVED = ["$web", "$root", "$Default", "$LATEST"];
const PUNCTUATION = [..." !\"#$%&'()*+,-./:;<=>?@[\\]^_`{|}~"];
/** A class of characters, its words, and members that stand for it. */
const CLASSES: [string, string, string][] = [
  ["a-z", "a lower-case letter", "aq"],
  ["A-Z", "an upper-case letter", "AQ"],
  ["0-9", "a digit", "07"],
  ...PUNCTUATION.map((mark): [string, string, string] => [
    mark.replace(/[-\\[\]^]/, "\\$&"),
    mark === " " ? "a space" : mark,
    mark,
  ]),
];

type Takes = (text: string) => Promise<boolean>;
type Class = (typeof CLASSES)[number];

export const isAboutNames = (messages: string[]) =>
  messages.some((message) => ABOUT_NAMES.test(message)) && !messages.some((message) => ABOUT_OTHER_FORMS.test(message));

async function first<T>(items: T[], test: (item: T) => Promise<boolean>): Promise<T | undefined> {
  for (const item of items) if (await test(item)) return item;
  return undefined;
}

/** `taken` holds every text that the provider has taken so far. No check refuses one of them. */
export async function nameChecks(takes: Takes, taken: () => string[]): Promise<Check[]> {
  const witness = await first(WITNESSES, takes);
  if (!witness) return [];
  const [start, middle, end] = [witness.slice(0, 2), witness.charAt(2), witness.slice(3)];
  const places = {
    within: (mark: string) => start + mark + end,
    first: (mark: string) => mark + witness.slice(1),
    last: (mark: string) => witness.slice(0, -1) + mark,
  };
  const isTaken = async ([, , members]: Class, place: keyof typeof places) =>
    (await first([...members].map(places[place]), takes)) !== undefined;
  for (const each of CLASSES) await isTaken(each, "within");
  // These marks also open or close a name that cannot hold them.
  for (const text of [`*.${witness}`, `$${witness}`, `${witness}$`, `${witness}*`, `${witness}.`, `_${witness}`]) {
    await takes(text);
  }
  for (const text of RESERVED) await takes(text);
  const unseen = (classes: Class[], pattern: (set: string) => string) =>
    classes.filter(([set]) => !taken().some((text) => new RegExp(pattern(`[${set}]`)).test(text)));
  const never = unseen(CLASSES, (set) => set);
  const allowed = CLASSES.filter((each) => !never.includes(each));
  // Where nearly all is allowed, the ends are seldom special, and trying them costs most.
  for (const each of allowed.length < 12 ? allowed : []) {
    await isTaken(each, "first");
    await isTaken(each, "last");
  }
  const ends = allowed.length < 12 ? allowed : [];
  const refusing = (classes: Class[], pattern: (set: string) => string, must: string): Check[] =>
    classes.length > 0 ? [{ not_pattern: pattern(`[${classes.map(([set]) => set).join("")}]`), must }] : [];
  const atEnd = (pattern: (set: string) => string, verb: string) =>
    refusing(unseen(ends, pattern), pattern, `not ${verb} with ${listed(unseen(ends, pattern), "or")}`);
  const mayRepeat = never.some(([set]) => set === "\\-") || (await takes(places.within("--")));
  return [
    ...(await lengths(takes, taken, witness, middle)),
    ...refusing(never, (set) => set, never.length > allowed.length ? only(allowed) : `not hold ${listed(never, "or")}`),
    ...atEnd((set) => `^${set}`, "start"),
    ...atEnd((set) => `${set}$`, "end"),
    ...(mayRepeat || !(await takes(places.within("-"))) ? [] : [{ not_pattern: "--", must: "not hold `--`" }]),
  ];
}

function listed(classes: Class[], joint: string): string {
  const words = classes.map(([, words]) => (words.length > 1 ? words : `"${words}"`));
  return words.length > 1 ? `${words.slice(0, -1).join(", ")} ${joint} ${words.at(-1)}` : words.join("");
}

const only = (classes: Class[]) =>
  `hold only ${listed(
    classes.map(([set, words, members]) => [set, words.replace(/^an? (.*)/, "$1s"), members]),
    "and",
  )}`;

async function lengths(takes: Takes, taken: () => string[], witness: string, filler: string): Promise<Check[]> {
  const sized = (length: number) => witness.slice(0, length).padEnd(length, filler);
  /** The length nearest to `refused` that is taken. */
  const edge = async (refused: number) => {
    let fine = witness.length;
    while (Math.abs(refused - fine) > 1) {
      const middle = refused > 4 * fine ? fine * 4 : Math.floor((fine + refused) / 2);
      if (await takes(sized(middle))) fine = middle;
      else refused = middle;
    }
    return fine;
  };
  const least = (await takes(sized(1))) ? 1 : await edge(1);
  const most = (await takes(sized(LONGEST))) ? undefined : await edge(LONGEST);
  // The limit may be that of one part of a name with dots or slashes.
  for (const mark of most ? "./-" : "") {
    await takes(`${sized(Math.ceil((most ?? 0) / 2))}${mark}`.padEnd((most ?? 0) + 2, filler));
  }
  for (const text of ASSORTED) await takes(text);
  const sizes = taken().map((text) => text.length);
  const limits = [Math.min(least, ...sizes) || null, most && Math.max(...sizes) === most ? most : null];
  return limits.some((limit) => limit !== null) ? [{ length: limits }] : [];
}
