// The playground's address plan, pasted errors and rules.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import examples from "../../js/playground/examples/index.js";
import { FAULTY, ROOT } from "./support.js";
import { visiting } from "./visiting.js";

visiting("the address plan is to scale, marks overlaps and links to the source", async (visit, page) => {
  await visit.example("Two clusters");
  const row = (cidr) => page.locator(".range", { has: page.getByText(cidr, { exact: true }) });
  const box = (cidr, part) => row(cidr).locator(part).boundingBox();
  const track = await box("10.0.0.0/20", ".track");
  const sixteenths = async (cidr, part = ".bar") => {
    const { x, width } = await box(cidr, part);
    return [x - track.x, width].map((pixels) => Math.round((160 * pixels) / track.width) / 10);
  };
  assert.deepEqual(await sixteenths("10.0.16.0/20"), [1, 1]);
  assert.deepEqual(await sixteenths("10.0.128.0/17"), [8, 8]);
  assert.deepEqual(await sixteenths("10.0.128.0/17", ".overlap"), [12, 4]);
  assert.match(await row("10.0.128.0/17").textContent(), /Overlaps 10.0.192.0\/18.*room for 128 nodes at 110 Pods/);

  // A distant range shortens the gap before it, not the bars.
  await visit.write((await visit.text()).replace("10.0.192.0/18", "172.16.0.0/18"));
  assert.equal(await page.locator(".overlap").count(), 0);
  const [near, far] = [await box("10.0.128.0/17", ".bar"), await box("172.16.0.0/18", ".bar")];
  assert.ok(Math.abs(near.width - 2 * far.width) < 1 && far.width > track.width / 8 && far.x > near.x + near.width);

  await row("172.16.0.0/18").getByRole("button").click();
  assert.deepEqual(await visit.selection(), ["terraform.tfvars", '"172.16.0.0/18"']);
});

visiting("each founding failure's error is traced to its line", async (visit) => {
  const causes = [];
  for (const { title } of examples.filter(({ error }) => error)) {
    await visit.example(title);
    await visit.tab("Why did it fail?");
    causes.push((await visit.findings("#why"))[0]?.split(" ")[1]);
  }
  assert.deepEqual(causes, [
    "cluster-ca-missing",
    "crd-unavailable-at-plan",
    "gke-secondary-range-missing",
    "gke-cidr-and-range-name",
    "object-key-not-quoted",
  ]);
});

visiting("a pasted error gets a likely cause, or no guess, and stays as projects change", async (visit, page) => {
  const paste = async (name) => {
    await page.getByLabel("Paste an error").fill(readFileSync(join(ROOT, `tests/report/logs/${name}.log`), "utf8"));
    await visit.settled();
  };
  await visit.tab("Why did it fail?");
  await paste("unrelated-errors");
  assert.ok((await visit.texts(".verdict")).every((verdict) => verdict.startsWith("Not ")));
  await paste("for-each-in-github-actions");
  assert.equal((await visit.texts(".verdict"))[0], "Likely cause");
  await visit.example("Secondary range");
  await visit.open({ "main.tf": FAULTY });
  await visit.tab("Why did it fail?");
  assert.deepEqual(await visit.findings("#why"), ["main.tf:2 for-each-type"]);
});

visiting("rules are searched, and their examples open in the editor", async (visit, page) => {
  await visit.tab("Rules");
  await page.getByRole("searchbox").fill("Standards COMPLIANT");
  await page.locator("#rule-count", { hasText: " of " }).waitFor();
  await page.locator(".rule strong", { hasText: "cluster-ca-missing" }).click();
  await visit.press("Open the example");
  assert.match((await visit.findings()).join(), /^main.tf:\d+ cluster-ca-missing$/);
  await visit.press("cluster-ca-missing");
  await visit.press("Open it mended");
  assert.deepEqual(await visit.findings(), []);
});

visiting("the headline of an error finds its rule", async (visit, page) => {
  const headlines = {
    "Error: Invalid count argument": "count-unknown",
    "│ Error: Invalid for_each argument": "for-each-type",
    "Error: Unsupported argument": "schema-argument-unknown",
    "Error: Unsupported block type": "schema-argument-unknown",
    "Error: Unsupported attribute": "schema-attribute-unknown",
    "Error: Missing required argument": "schema-argument-missing",
    "Error: Reference to undeclared input variable": "reference-undeclared",
    "Error: Invalid index": "index-invalid",
    "Error: Cycle: aws_security_group.a, aws_security_group.b": "dependency-cycle",
    'Error: Get "http://localhost/api/v1/namespaces/web": dial tcp [::1]:80: connect: connection refused':
      "provider-not-configured",
    "ERROR! Syntax Error while loading YAML.": "syntax-error",
  };
  await visit.tab("Rules");
  for (const [headline, rule] of Object.entries(headlines)) {
    await page.getByRole("searchbox").fill(headline);
    await visit.settled();
    const found = (await visit.texts(".rule header strong")).slice(0, 5);
    assert.ok(found.includes(rule), `${headline}: ${found}`);
  }
});
