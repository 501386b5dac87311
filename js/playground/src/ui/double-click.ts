// A button of the class `once` changes the page, so the second half of a double click would land on something else.

const DOUBLE_CLICK_MS = 500;
/** Two taps of a finger are rarely nearer than this. */
const SAME_PLACE_PIXELS = 16;

export function ignoreSecondClicks(): void {
  let first: MouseEvent | undefined;
  const isOnce = ({ target }: Event) => target instanceof Element && target.closest(".once") !== null;

  function swallow(event: MouseEvent): void {
    // A click that a key makes has no count.
    if (event.detail === 0) return;
    const isSecond =
      first !== undefined &&
      (event.detail > 1 || event.timeStamp - first.timeStamp < DOUBLE_CLICK_MS) &&
      Math.hypot(event.clientX - first.clientX, event.clientY - first.clientY) < SAME_PLACE_PIXELS;
    if (isSecond) {
      event.preventDefault();
      event.stopPropagation();
    } else if (event.type === "click") {
      first = isOnce(event) ? event : undefined;
    }
  }

  for (const type of ["mousedown", "click", "dblclick"] as const) addEventListener(type, swallow, { capture: true });
  addEventListener(
    "keydown",
    (event) => event.repeat && event.key === "Enter" && isOnce(event) && event.preventDefault(),
  );
}
