// `preapply learn` with the real Terraform, and a real provider of which we ship no pack.

import assert from "node:assert/strict";
import { existsSync, rmSync } from "node:fs";
import { test } from "node:test";
import { terraformWithDns } from "../../pkg-config/toolchain.js";
import { assertUsageError, Folder } from "./support.js";

const { plugins, bin, version } = terraformWithDns();
const PACK = `.preapply/packs/providers/hashicorp/dns/${version}.pack`;
const WITH_TERRAFORM = { env: { PATH: `${bin}:${process.env.PATH}`, CHECKPOINT_DISABLE: "1" } };

const record = (line) => `terraform {
  backend "s3" {}
}
resource "dns_a_record_set" "www" {
  zone      = "example.com."
  addresses = ["192.0.2.1"]
  ${line}
}
`;

function initialised() {
  const project = new Folder({ "dns/main.tf": record("ttl = 300") });
  const init = project
    .into("dns")
    .run("terraform", ["init", "-backend=false", `-plugin-dir=${plugins}`], WITH_TERRAFORM);
  assert.equal(init.status, 0, init.output);
  return project;
}

test("what is learned serves a clone without init, until the lock file moves on", () => {
  const project = initialised();
  const gaps = () => project.report().not_checked.map(({ message }) => message);
  assert.match(gaps().join(), /no schema of hashicorp\/dns.*preapply learn/);

  project.write({ ".preapply/packs/providers/hashicorp/dns/1.0.0.pack": "of a lock file long gone" });
  assert.match(project.preapply(["learn"], WITH_TERRAFORM).output, /^wrote .*\nremoved .*1\.0\.0\.pack\n/);
  assert.match(project.preapply(["learn", "dns"], WITH_TERRAFORM).output, /^unchanged /);

  rmSync(project.at("dns/.terraform"), { recursive: true });
  assert.deepEqual([project.findings(), gaps()], [[], []]);
  const findings = (line) => project.write({ "dns/main.tf": record(line) }).findings();
  assert.deepEqual(findings("tll = 300"), ["dns/main.tf:7 schema-argument-unknown"]);
  assert.deepEqual(findings("ttl = 1 / 2"), ["dns/main.tf:7 schema-value-size"]);

  project.write({ "dns/.terraform.lock.hcl": project.read("dns/.terraform.lock.hcl").replace(version, "3.99.0") });
  assert.match(gaps().join(), /locked at 3\.99\.0.*preapply learn/);

  project.write({ [PACK]: project.read(PACK).slice(0, -20) });
  assertUsageError(project.preapply(), /dns\/.*\.pack is damaged/);
});

test("it says what it lacks, and writes nothing", () => {
  assertUsageError(new Folder({ "main.tf": record("") }).preapply(["learn"]), /terraform init/);
  const project = initialised();
  assertUsageError(project.preapply(["learn"], { env: { PATH: "" } }), /cannot run terraform/);
  assert.equal(existsSync(project.at(".preapply")), false);
});

test("it writes through no link that leaves the project", () => {
  const outside = new Folder();
  const project = initialised().write({ ".preapply": { link: outside.path } });
  assertUsageError(project.preapply(["learn"], WITH_TERRAFORM), /linked to outside/);
  assert.equal(existsSync(outside.at("packs")), false);
});
