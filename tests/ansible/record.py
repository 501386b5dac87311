#!/usr/bin/env python3
"""Records what ansible-playbook prints for the projects here, into recorded.json.

    tests/ansible/record.py PATH/TO/2.18/ansible-playbook PATH/TO/2.19/ansible-playbook

A project is a .txt file in which `== path` starts a file. Three more are generated: one sets a variable at each pair of
precedence levels, one prints each line of templates.list, and one tries each line of failures.list.
Only `debug` tasks are recorded, by name.
"""

import json
import os
import re
import subprocess
import sys
import tempfile
from collections import defaultdict
from itertools import combinations
from pathlib import Path

HERE = Path(__file__).parent

CALLBACK = """
import json
from ansible.plugins.callback import CallbackBase

class CallbackModule(CallbackBase):
    CALLBACK_VERSION, CALLBACK_TYPE, CALLBACK_NAME = 2.0, "stdout", "messages"

    def v2_runner_item_on_ok(self, result):
        if result._task.action == "debug":
            print(json.dumps([result._task.name, result._result["msg"]]), flush=True)

    def v2_runner_on_ok(self, result):
        if "results" not in result._result:
            self.v2_runner_item_on_ok(result)

    def v2_runner_item_on_failed(self, result):
        self.v2_runner_on_failed(result)

    def v2_runner_on_failed(self, result, ignore_errors=False):
        print(json.dumps([result._task.name, {"failed": True}]), flush=True)
"""

LEVELS = [
    "defaults",
    "file_all",
    "file_group",
    "inventory_all",
    "playbook_all",
    "inventory_group",
    "playbook_group",
    "file_host",
    "inventory_host",
    "playbook_host",
    "play",
    "vars_file",
    "role_vars",
    "block",
    "task",
    "include_vars",
    "set_fact",
    "parameters",
    "extra",
]


def precedence():
    at = defaultdict(dict)
    for pair in combinations(range(len(LEVELS)), 2):
        for level in pair:
            at[LEVELS[level]]["v%d_%d" % pair] = level
    names = sorted({name for variables in at.values() for name in variables})
    show = {"name": "winners", "debug": {"msg": {name: "{{ %s }}" % name for name in names}}, "vars": at["task"]}
    group = {"vars": at["file_group"], "hosts": {"one": at["file_host"]}}
    files = {
        "site.yml": [
            {
                "hosts": "one",
                "vars": at["play"],
                "vars_files": ["file.json"],
                "pre_tasks": [{"set_fact": at["set_fact"]}, {"include_vars": "included.yml"}],
                "roles": [{"role": "show", **at["parameters"]}],
            }
        ],
        "roles/show/tasks/main.yml": [{"block": [show], "vars": at["block"]}],
        "roles/show/defaults/main.yml": at["defaults"],
        "roles/show/vars/main.yml": at["role_vars"],
        "inventory/hosts.yml": {"all": {"vars": at["file_all"], "children": {"web": group}}},
        "inventory/group_vars/all.yml": at["inventory_all"],
        "inventory/group_vars/web/main.yml": at["inventory_group"],
        "inventory/host_vars/one": at["inventory_host"],
        "group_vars/all.yaml": at["playbook_all"],
        "group_vars/web.json": at["playbook_group"],
        "host_vars/one.yml": at["playbook_host"],
        "file.json": at["vars_file"],
        "vars/included.yml": at["include_vars"],
    }
    return {path: json.dumps(data) for path, data in files.items()} | {"extra_vars": json.dumps(at["extra"])}


def templates():
    variables, lines = (HERE / "templates.list").read_text().split("\n\n", 1)
    task = "  - {name: %s, debug: {msg: %s}}\n"
    shown = [
        task % (json.dumps(re.sub("[{}]", "", line)), json.dumps(line.removeprefix("? ")))
        for line in lines.splitlines()
        if line
    ]
    return {
        "site.yml": "- hosts: localhost\n  ignore_errors: true\n  vars_files: [variables.yml]\n  tasks:\n"
        + "".join(shown),
        "variables.yml": variables,
    }


def failures():
    variables, lines = (HERE / "failures.list").read_text().split("\n\n", 1)
    tasks = []
    for number, (key, text) in enumerate(line.split(" ", 1) for line in lines.splitlines()):
        task = (
            {"name": str(number), "debug": {"msg": text}}
            if key == "msg"
            else {"name": str(number), "debug": {"msg": "a"}, key: text}
        )
        tasks.append(f"  - {json.dumps(task)}\n")
    return {
        "site.yml": "- hosts: localhost\n  ignore_errors: true\n  vars_files: [variables.yml]\n  tasks:\n"
        + "".join(tasks),
        "variables.yml": variables + "\n",
    }


def written(path):
    pieces = re.split(r"^== (.+)\n", path.read_text(), flags=re.MULTILINE)
    return dict(zip(pieces[1::2], pieces[2::2], strict=False))


def run(program, files, extra_vars):
    with tempfile.TemporaryDirectory() as folder:
        for path, text in (files | {"callback_plugins/messages.py": CALLBACK}).items():
            Path(folder, path).parent.mkdir(parents=True, exist_ok=True)
            Path(folder, path).write_text(text)
        command = [
            program,
            "site.yml",
            "--connection=local",
            "--forks=1",
            *(f"--extra-vars={each}" for each in extra_vars),
        ]
        command += ["--inventory=inventory"] if Path(folder, "inventory").exists() else []
        settings = {"ANSIBLE_STDOUT_CALLBACK": "messages", "ANSIBLE_GATHERING": "explicit", "LC_ALL": "C.UTF-8"}
        done = subprocess.run(
            command, cwd=folder, env=os.environ | settings, stdin=subprocess.DEVNULL, capture_output=True, text=True
        )
    if done.returncode:
        sys.exit(done.stdout + done.stderr)
    return map(json.loads, done.stdout.splitlines())


def record(programs, files):
    extra_vars = files.pop("extra_vars", "").splitlines()
    printed = defaultdict(lambda: [[], []])
    for version, program in enumerate(programs):
        for task, message in run(program, files, extra_vars):
            printed[task][version].append(message)
    return {"files": files, "extra_vars": extra_vars, "printed": printed}


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    projects = {"precedence": precedence(), "templates": templates(), "failures": failures()} | {
        path.stem: written(path) for path in sorted(HERE.glob("*.txt"))
    }
    lines = (f"{json.dumps(name)}: {json.dumps(record(sys.argv[1:], files))}" for name, files in projects.items())
    (HERE / "recorded.json").write_text("{\n" + ",\n".join(lines) + "\n}\n")
