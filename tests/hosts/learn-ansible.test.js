// `preapply learn` with the real Ansible, and a collection and a role that are installed outside the project.

import assert from "node:assert/strict";
import { test } from "node:test";
import { ansible } from "../../pkg-config/toolchain.js";
import { Folder } from "./support.js";

ansible();

const MODULE = `from ansible.module_utils.basic import AnsibleModule
def main():
    AnsibleModule(argument_spec={"name": {"required": True}, "size": {"choices": ["small", "large"]}})
`;

const site = (size, handler) => `- hosts: localhost
  roles: [example.web]
  tasks:
    - example.shop.cart: { name: a, size: ${size} }
      notify: ${handler}
`;

test("what is learned of collections and roles serves a machine without them", () => {
  const home = new Folder({
    "collections/ansible_collections/example/shop/plugins/modules/cart.py": MODULE,
    "collections/ansible_collections/example/unused/plugins/modules/cart.py": MODULE,
    "roles/example.web/tasks/main.yml": "- ping:\n",
    "roles/example.web/handlers/main.yml": "- { name: Reload, ping: }\n",
  });
  const env = { ANSIBLE_HOME: home.path, LC_ALL: "C.UTF-8", PATH: process.env.PATH };
  const project = new Folder({ "site.yml": site("medium", "Restart") });
  const gaps = () => project.report().not_checked.map(({ kind }) => kind);
  assert.deepEqual([project.findings(), gaps().sort()], [[], ["module-without-options", "role-not-on-disk"]]);

  const { output } = project.preapply(["learn"], { env });
  assert.match(output, /^wrote .*ansible\/example\.shop\.pack\nwrote .*ansible\/roles\/example\.web\.pack\nCommit/);
  assert.deepEqual(project.findings(), ["site.yml:4 ansible-option-choice", "site.yml:5 ansible-handler-not-found"]);
  assert.deepEqual(project.write({ "site.yml": site("small", "Reload") }).findings(), []);
});
