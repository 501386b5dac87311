// What the playground's tests share. Each file of them gets browsers and a server of its own.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { deflateSync, inflateSync } from "node:zlib";
import { host, launch, Visit } from "./browser.js";

export const site = await host();
const browsers = {};
after(() => Promise.all([site.close(), ...Object.values(browsers).map(async (each) => (await each).close())]));

/**
 * A test in each browser, or in the `only` one that can be made to do it, with a profile of its own.
 * It also fails on a script error, or a request for another site.
 */
export function visiting(name, run, { before, only, ...options } = {}) {
  for (const browser of only ? [only] : ["chromium", "firefox"]) {
    test(`${name} (${browser})`, async () => {
      browsers[browser] ??= launch(browser);
      const context = await (await browsers[browser]).newContext(options);
      const [requests, errors] = [[], []];
      context.on("request", (request) => requests.push(request.url()));
      context.on("weberror", (error) => errors.push(error.error().message));
      // What the page's security policy blocks is never requested, but is logged.
      context.on("console", (message) => message.type() === "error" && errors.push(message.text()));
      try {
        const visit = new Visit(await context.newPage());
        if (before) await context.addInitScript(before);
        await visit.go(site.url);
        await run(visit, visit.page, requests);
        const outside = requests.filter((url) => !url.startsWith(site.url) && !url.startsWith("data:"));
        assert.deepEqual({ errors, outside }, { errors: [], outside: [] });
      } finally {
        await context.close();
      }
    });
  }
}

export async function shareLink(visit) {
  await visit.press("Share");
  await visit.page.getByRole("dialog").waitFor();
  const link = await visit.page.getByLabel("Link", { exact: true }).inputValue();
  await visit.press("Close");
  return link;
}

export const linkTo = (project) => `${site.url}#v1.${deflateSync(JSON.stringify(project)).toString("base64url")}`;

export const projectIn = (link) => JSON.parse(inflateSync(Buffer.from(link.split("#v1.")[1], "base64url")));
