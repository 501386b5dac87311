// Projects with a chosen number of faults of one rule, among as many names. Their cost must grow no faster than that.

import { times } from "./hard-inputs.js";

const main = (...parts) => ({ "main.tf": `${parts.join("\n")}\n` });
const resource = (name, body) => `resource "terraform_data" "r${name}" {\n${body}\n}`;
const withList = (i) => resource(i, 'for_each = ["a"]');
const variables = (size) => times(size, (i) => `variable "declared_${i}" { default = 1 }`);
const strays = (size) => times(size, (i) => `missing_${i} = 1`);
const locals = (size, value) => `locals {\n${times(size, (i) => `a${i} = ${value(i)}`)}\n}`;
const subnet = (i) => `resource "google_compute_subnetwork" "s${i}" {
  name = "s${i}"\n  network = "a"\n  project = "a"\n  region = "europe-west1"\n  ip_cidr_range = "10.0.0.0/24"\n}`;
const oldCronJob = (i) => `resource "kubernetes_manifest" "j${i}" {
  manifest = { apiVersion = "batch/v1beta1", kind = "CronJob", metadata = { name = "j${i}", namespace = "default" } }\n}`;
const task = (i) => `  - google.cloud.gcp_compute_network: { name: n${i}, auth_kind: application, projcet: a }`;

/** By name: the rule, and the project of a size. */
export const MANY_FAULTS = {
  "undeclared variables": [
    "reference-undeclared",
    (size) =>
      main(
        variables(size),
        locals(size, (i) => `var.missing_${i}`),
      ),
  ],
  "undeclared resources": [
    "reference-undeclared",
    (size) =>
      main(
        "terraform {}",
        times(size, (i) => resource(i, `input = terraform_data.gone${i}.id`)),
      ),
  ],
  "undeclared tfvars": [
    "tfvars-undeclared",
    (size) => ({ ...main(variables(size)), "terraform.tfvars": strays(size) }),
  ],
  "unknown inputs": [
    "module-input-unknown",
    (size) => ({ ...main(`module "a" {\nsource = "./m"\n${strays(size)}\n}`), "m/main.tf": variables(size) }),
  ],
  "faults with fixes": ["for-each-type", (size) => main(times(size, withList))],
  "faults on one line": [
    "for-each-type",
    (size) => ({
      "main.tf.json": `{"resource": {"terraform_data": {${times(size, (i) => `"r${i}": {"for_each": ["a"]}`, ",")}}}}`,
    }),
  ],
  "missing keys": [
    "index-invalid",
    (size) =>
      main(
        `locals {\nb = {\n${strays(size)}\n}\n}`,
        locals(size, (i) => `local.b.declared_${i}`),
      ),
  ],
  "missing files": ["file-not-found", (size) => main(times(size, (i) => resource(i, `input = file("f${i}")`)))],
  duplicates: ["declaration-duplicate", (size) => main(times(size, () => resource(0, "")))],
  cycles: ["dependency-cycle", (size) => main(locals(size, (i) => `local.a${i ^ 1}`))],
  "overlapping subnets": ["range-overlap", (size) => main(times(size, subnet))],
  "removed APIs": ["api-version-removed", (size) => main(times(size, oldCronJob))],
  "ignore comments": [
    "ignore-comment-unused",
    (size) => main(times(size, (i) => `# preapply:ignore for-each-type, count-type\n${withList(i)}`)),
  ],
  "faulty tasks": [
    "ansible-unknown-option",
    (size) => ({ "site.yml": `- hosts: all\n  tasks:\n${times(size, task)}\n` }),
  ],
};
