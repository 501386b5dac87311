"""Prints the description of the pack `apis/google`, from discovery documents. See docs/provider-schemas.md."""

import json
import re
from functools import cache
from importlib.metadata import distribution
from pathlib import Path
from typing import Any

from pairing import Check, Member, Request, describe, whole

PACKAGE = "google-api-python-client"
DOCUMENTS = Path(str(distribution(PACKAGE).locate_file("googleapiclient/discovery_cache/documents")))
KINDS = {"array": "list", "integer": "number"}
#: How the provider's types start, for the APIs that it calls by another name.
PREFIXES = {
    "bigtableadmin.v2": "bigtable",
    "cloudfunctions.v2": "cloudfunctions2",
    "cloudkms.v1": "kms",
    "file.v1": "filestore",
    "run.v2": "cloudrunv2",
    "sqladmin.v1": "sql",
}
#: Other patterns are of full resource names, which the provider puts together.
PATTERNED = {"name"}


def checks(name: str, schema: dict[str, Any]) -> list[Check]:
    if "enum" in schema:
        return [{"enum_any_case": schema["enum"]}]
    return [{"pattern": whole(schema["pattern"])}] if "pattern" in schema and name in PATTERNED else []


def member(schemas: dict[str, Any], name: str, schema: dict[str, Any]) -> Member:
    schema = schemas[schema["$ref"]] if "$ref" in schema else schema
    kind = "map" if "additionalProperties" in schema else schema.get("type", "any")
    item = schema.get("items") or schema.get("additionalProperties")
    return Member(
        KINDS.get(kind, kind),
        checks(name, schema),
        lambda: {own: member(schemas, own, it) for own, it in schema.get("properties", {}).items()},
        lambda: member(schemas, name, item) if item else None,
    )


@cache
def requests(document: Path) -> list[Request]:
    schemas = json.loads(document.read_text(encoding="utf-8")).get("schemas", {})
    return [Request(re.sub(r"^Google\w+V\d+", "", name), member(schemas, name, it)) for name, it in schemas.items()]


def requests_for(type_name: str) -> list[Request]:
    name = type_name.removeprefix("google_").replace("_", "")
    stable = sorted(path for path in DOCUMENTS.glob("*.json") if re.fullmatch(r"\w+\.v\d", path.stem))
    starts = [(PREFIXES.get(path.stem, path.stem.split(".")[0]), path) for path in stable]
    longest = max((len(prefix) for prefix, _ in starts if name.startswith(prefix)), default=0)
    return [it for prefix, path in starts if prefix == name[:longest] for it in requests(path) if it.noun]


if __name__ == "__main__":
    describe(requests_for, PACKAGE)
