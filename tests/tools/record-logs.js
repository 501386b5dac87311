// Runs the real tool on each project in tests/report/failures, and saves what it prints beside it, for `why`'s tests.
//
//   node tests/tools/record-logs.js
//
// It needs terraform and ansible-playbook on PATH, and no network.

import { cpSync, existsSync, readdirSync, writeFileSync } from "node:fs";
import { devNull } from "node:os";
import { join } from "node:path";
import { Folder, ROOT } from "../hosts/support.js";

const FAILURES = join(ROOT, "tests/report/failures");

const env = { CHECKPOINT_DISABLE: "1", PYTHONWARNINGS: "ignore", TF_CLI_CONFIG_FILE: devNull };

for (const { name } of readdirSync(FAILURES, { withFileTypes: true }).filter((entry) => entry.isDirectory())) {
  const folder = new Folder();
  cpSync(join(FAILURES, name), folder.path, { recursive: true });
  const command = existsSync(folder.at("site.yml"))
    ? "ansible-playbook site.yml"
    : "terraform init > /dev/null && terraform apply -auto-approve -input=false";
  const { stdout } = folder.run("sh", ["-c", `(${command}) 2>&1`], { env });
  writeFileSync(join(FAILURES, `${name}.log`), stdout.replaceAll(folder.path, "/project"));
}
