// Records the plan that real Terraform makes of project/live: `node tests/plans/record.js`.
// It needs `micromamba` and `git`. The provider is given no account, and calls no cloud.

import { execFileSync } from "node:child_process";
import { cpSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { devNull, tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const scratch = mkdtempSync(join(tmpdir(), "plan-"));
const [live, network] = ["project/live", "network"].map((folder) => {
  cpSync(new URL(folder, import.meta.url), join(scratch, folder), { recursive: true });
  return join(scratch, folder);
});
/** A conda prefix with both programs may be given, so that the rest runs without a network. */
const tools = process.argv[2] ?? join(scratch, "tools");
const env = {
  ...process.env,
  CHECKPOINT_DISABLE: "1",
  TF_CLI_CONFIG_FILE: devNull,
  GIT_CONFIG_COUNT: "1",
  GIT_CONFIG_KEY_0: `url.${pathToFileURL(network)}.insteadOf`,
  GIT_CONFIG_VALUE_0: "https://example.com/acme/network.git",
};
const run = (cwd, program, ...args) => execFileSync(program, args, { cwd, env, encoding: "utf8" });
const terraform = (...args) => run(live, join(tools, "bin/terraform"), ...args);

function writeState(name, contents) {
  const state = { version: 4, terraform_version: "1.5.0", serial: 1, lineage: name, ...contents };
  writeFileSync(join(live, name), JSON.stringify(state));
}

function existing(type, name, attributes) {
  const provider = 'provider["registry.terraform.io/hashicorp/aws"]';
  const id = `${type.replace("aws_", "")}-${Buffer.from(name.padEnd(4)).toString("hex")}`;
  const instance = { schema_version: 1, attributes: { id, tags: {}, tags_all: {}, ...attributes } };
  return { mode: "managed", type, name, provider, instances: [instance] };
}

const subnet = (name, range) =>
  existing("aws_subnet", name, {
    vpc_id: "vpc-6d61696e",
    cidr_block: range,
    assign_ipv6_address_on_creation: false,
    enable_dns64: false,
    enable_resource_name_dns_a_record_on_launch: false,
    enable_resource_name_dns_aaaa_record_on_launch: false,
    ipv6_native: false,
    map_public_ip_on_launch: false,
  });

const packages = ["terraform=1.15.5", "terraform-provider-aws=4.67.0"];
if (!process.argv[2]) run(".", "micromamba", "create", "-yq", "--no-deps", "-c", "conda-forge", "-p", tools, ...packages);
run(network, "git", "init", "-q");
run(network, "git", "add", ".");
run(network, "git", "-c", "user.name=test", "-c", "user.email=test@example.com", "commit", "-qm", "network");
const ranges = { value: ["10.0.1.128/25", "10.0.7.0/24"], type: ["set", "string"] };
writeState("shared.tfstate", { outputs: { ranges } });
const vpc = { cidr_block: "10.0.0.0/16", enable_dns_support: true, instance_tenancy: "default" };
writeState("terraform.tfstate", {
  resources: [existing("aws_vpc", "main", vpc), subnet("old", "10.0.1.0/24"), subnet("odd", "10.0.2.0/30")],
});
terraform("init", `-plugin-dir=${join(tools, "plugins")}`);
terraform("plan", "-refresh=false", "-out=tfplan", "-var=batch_range=10.1.0.0/24", "-var=hidden_range=172.29.0.0/20");
writeFileSync(new URL("plan.json", import.meta.url), terraform("show", "-json", "tfplan"));
rmSync(scratch, { recursive: true });
