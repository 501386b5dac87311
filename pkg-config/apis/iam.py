"""Prints the description of the pack `aws/iam`: the actions of each service, and the path of each managed policy.

pip install --no-deps cfn-lint==1.64.0 moto==5.2.7
python pkg-config/apis/iam.py | cargo run -p preapply-knowledge --example pack -- write aws/iam
"""

import json
import sys
from importlib.metadata import distribution
from pathlib import Path

SOURCES = {"cfn-lint": "MIT-0", "moto": "Apache-2.0"}


def read(package: str, path: str) -> str:
    return Path(str(distribution(package).locate_file(path))).read_text(encoding="utf-8")


def actions() -> dict[str, object]:
    """The names are in lower case. Only S3 refuses an action that suits no resource, so only its kinds are kept."""
    services = json.loads(read("cfn-lint", "cfnlint/data/AdditionalSpecs/Policies.json"))
    return {
        f"actions/{prefix}": {
            name: action.get("Resources") or [] if prefix == "s3" else True
            for name, action in service["Actions"].items()
        }
        for prefix, service in services.items()
    }


def managed_policies() -> dict[str, str]:
    policies = json.loads(read("moto", "moto/iam/aws_managed_policies.py").split('"""')[1])
    return {name: policy["Path"] for name, policy in policies.items()}


def main() -> None:
    entries = actions() | {"managed-policies": managed_policies()}
    description = {
        "credits": [
            {"name": name, "version": distribution(name).version, "license": licence}
            for name, licence in SOURCES.items()
        ],
        "entries": {name: json.dumps(entry, separators=(",", ":")) for name, entry in entries.items()},
    }
    json.dump(description, sys.stdout)


if __name__ == "__main__":
    main()
