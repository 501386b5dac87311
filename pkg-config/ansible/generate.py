#!/usr/bin/env python3
"""Writes the packs of knowledge/packs/ansible.

    pkg-config/ansible/generate.py PYTHON ...

Each PYTHON has one release of the `ansible` package installed, the oldest first. The output of survey.py, in a file
that ends in .json, may stand in for one.
"""

from __future__ import annotations

import json
import subprocess
import sys
from pathlib import Path

# The survey is the one that `preapply learn` runs.
LEARNER = Path(__file__).parents[2] / "js/src/learn/ansible"
sys.path.append(str(LEARNER))

from builtin import amended  # noqa: E402
from describe import Json, describe, module_shape  # noqa: E402

BUILTIN = "ansible.builtin"
COLLECTIONS = [
    *(
        BUILTIN,
        "ansible.posix",
        "ansible.utils",
        "ansible.netcommon",
        "ansible.windows",
        "ansible.mysql",
        "ansible.mariadb",
    ),
    *("community.general", "community.docker", "community.crypto", "community.postgresql", "community.mysql"),
    *("community.rabbitmq", "community.mongodb", "community.grafana", "community.hashi_vault", "community.libvirt"),
    *("community.proxmox", "community.sops", "community.windows", "community.aws", "chocolatey.chocolatey"),
    *("containers.podman", "kubernetes.core", "google.cloud", "amazon.aws", "openstack.cloud", "hetzner.hcloud"),
]
WRITE = ["cargo", "run", "-q", "-p", "preapply-knowledge", "--example", "pack", "--", "write"]


def surveyed(source: str) -> Json:
    command = [source, str(LEARNER / "survey.py"), *COLLECTIONS]
    text = (
        Path(source).read_bytes()
        if source.endswith(".json")
        else subprocess.check_output(command, stdin=subprocess.DEVNULL)
    )
    survey: Json = json.loads(text)
    return survey


def builtin(surveys: list[Json]) -> Json:
    for survey in surveys:
        collection = survey["collections"][BUILTIN]
        collection["licence"] = ["GPL-3.0-or-later"]
        for name, module in collection["modules"].items():
            module["shape"] = amended(name, collection["modules"], module_shape(module))
    description = describe(BUILTIN, surveys, lambda module: module["shape"])
    description["entries"]["keywords"] = surveys[-1]["collections"][BUILTIN]["keywords"]
    return description


def main() -> None:
    surveys = [surveyed(source) for source in sys.argv[1:]]
    for name in COLLECTIONS:
        if any(name in survey["collections"] for survey in surveys):
            description = builtin(surveys) if name == BUILTIN else describe(name, surveys)
            subprocess.run([*WRITE, f"ansible/{name}"], input=json.dumps(description), text=True, check=True)


if __name__ == "__main__":
    if not sys.argv[1:]:
        sys.exit(__doc__)
    main()
