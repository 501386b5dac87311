// Times the playground in Chromium, from a keystroke to the frame that shows its findings.
//
//   node tests/tools/benchmark-playground.js
//
// In a project of about 1,000 lines, each keystroke breaks or mends a reference.

import { host, launch, Visit } from "../hosts/browser.js";
import { cluster, NETWORK, times } from "./made-projects.js";

const [WARM_UP, KEYSTROKES] = [20, 100];

const text = `${NETWORK}${times(40, cluster).join("")}\nlocals { stage = var.environment`;
const round = (number) => Number(number.toFixed(1));

/** Runs in the page. Gives the milliseconds from the next key press until `element` has been redrawn. */
function timeNextKey(element) {
  globalThis.elapsed = new Promise((resolve) => {
    const whenDrawn = ({ timeStamp }) => {
      const observer = new MutationObserver(() => {
        observer.disconnect();
        // A task that is queued in a frame runs once that frame is painted.
        requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - timeStamp)));
      });
      observer.observe(element, { childList: true });
    };
    addEventListener("keydown", whenDrawn, { once: true, capture: true });
  });
}

const [site, browser] = await Promise.all([host(), launch("chromium")]);
try {
  const page = await browser.newPage();
  const visit = new Visit(page);
  await visit.go(site.url);
  const firstFindings = await page.evaluate(() => performance.now());
  await visit.open({ "main.tf": `${text} }` });
  await page.locator(".cm-content").focus();
  await visit.keys("ControlOrMeta+End", "ArrowLeft", "ArrowLeft");
  const before = (await visit.findings()).length;

  const samples = [];
  for (let count = 0; count < WARM_UP + KEYSTROKES; count += 1) {
    const breaks = count % 2 === 0;
    await page.locator("#findings").evaluate(timeNextKey);
    await page.keyboard.press(breaks ? "x" : "Backspace");
    samples.push(await page.evaluate(() => globalThis.elapsed));
    if ((await visit.findings()).length !== before + Number(breaks)) throw new Error("the findings did not follow");
  }

  const warm = samples.slice(WARM_UP).sort((a, b) => a - b);
  console.table({
    "lines in the project": text.split("\n").length,
    "page load to first findings, ms": round(firstFindings),
    "first keystroke, ms": round(samples[0]),
    "warm median, ms": round(warm[KEYSTROKES / 2]),
    "warm 95th percentile, ms": round(warm[KEYSTROKES * 0.95]),
  });
} finally {
  await Promise.all([browser.close(), site.close()]);
}
