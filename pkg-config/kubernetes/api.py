"""Prints the pack of Kubernetes' own kinds. docs/kubernetes.md has the command.

Names and types come from the schemas of each minor. Choices come from a real server, which also confirms each choice
and each required field on the samples. knowledge/kubernetes/limits.yaml adds what no schema holds.
"""

import copy
import importlib.metadata
import json
import re
from collections.abc import Iterator
from pathlib import Path

import yaml
from server import Json, Server, running, samples

LIMITS = Path(__file__).parents[2] / "knowledge/kubernetes/limits.yaml"
SCHEMAS = importlib.metadata.distribution("kubernetes-validate")
TYPES = {"boolean": "bool", "array": "list", "integer": "integer", "number": "number", "string": "string"}
SCALARS = {"resource.Quantity": ["number", "string"], "intstr.IntOrString": ["integer", "string"]}
BASE64 = r"^[\r\n]*(([A-Za-z0-9+/][\r\n]*){4})*(([A-Za-z0-9+/][\r\n]*){2}(=[\r\n]*|[A-Za-z0-9+/][\r\n]*)=[\r\n]*)?$"
# These hold themselves, and shapes form no cycle.
UNCHECKED = ("JSONSchemaProps", "CompositePodGroupTemplate")


def short(name: str) -> str:
    """`io.k8s.api.apps.v1.Deployment` is `apps.v1.Deployment`."""
    parts = name.split(".")
    return ".".join(parts[-3:] if re.fullmatch(r"v\d.*", parts[-2]) else parts[-2:])


def minors() -> dict[str, dict[str, Json]]:
    files = sorted(file for file in SCHEMAS.files or [] if file.match("v1.*.0-local/_definitions.json"))
    definitions = {file.parent.name[1:].split(".0-")[0]: json.loads(file.read_text())["$defs"] for file in files}
    return {minor: {short(name): it for name, it in types.items()} for minor, types in definitions.items()}


def shape_of(schema: Json) -> Json:
    if "$ref" in schema:
        return {} if (name := short(schema["$ref"])).endswith(UNCHECKED) else {"ref": name}
    kind = schema.get("type", "")
    kind = kind[0] if isinstance(kind, list) else kind
    if within := schema.get("items") or schema.get("additionalProperties"):
        return {"type": TYPES.get(kind, "map"), "items": shape_of(within)}
    if schema.get("format") == "byte":
        return {"type": "string", "checks": [{"pattern": BASE64, "must": "be base64"}]}
    return {"type": TYPES[kind]} if kind in TYPES else {}


def span(present: list[str], every: list[str]) -> Json:
    after = every[every.index(present[-1]) + 1 :]
    return ({"since": present[0]} if present[0] != every[0] else {}) | ({"until": after[0]} if after else {})


def shapes_of(by_minor: dict[str, dict[str, Json]]) -> dict[str, Json]:
    shapes: dict[str, Json] = {}
    for name in sorted({name for types in by_minor.values() for name in types if not name.endswith(UNCHECKED)}):
        editions = {minor: types[name] for minor, types in by_minor.items() if name in types}
        fields = {key: it for edition in editions.values() for key, it in edition.get("properties", {}).items()}
        shapes[name] = {"type": "object", "fields": {}} if fields else shape_of(list(editions.values())[-1])
        for key, schema in fields.items():
            present = [minor for minor, edition in editions.items() if key in edition.get("properties", {})]
            is_required = key != "status" and all(key in it.get("required", []) for it in editions.values())
            field = ({} if key == "status" else shape_of(schema)) | span(present, list(editions))
            shapes[name]["fields"][key] = field | ({"required": True} if is_required else {})
    for name, kinds in SCALARS.items():
        shapes[name] = {"checks": [{"any_of": [{"type": kind} for kind in kinds]}]}
    return shapes


def kinds_of(by_minor: dict[str, dict[str, Json]]) -> dict[str, dict[str, str]]:
    """The shape of each kind, by its API version."""
    kinds: dict[str, dict[str, str]] = {}
    for name, schema in (entry for types in by_minor.values() for entry in types.items()):
        for it in (
            schema.get("x-kubernetes-group-version-kind", []) if "metadata" in schema.get("properties", {}) else []
        ):
            if not it["kind"].endswith("List"):
                kinds.setdefault(f"{it['group']}/{it['version']}".lstrip("/"), {})[it["kind"]] = name
    return kinds


def choices_of(server: Server) -> dict[tuple[str, str], list[str]]:
    choices = {}
    for path in server.get("/openapi/v3")["paths"].values():
        for name, schema in server.get(path["serverRelativeURL"]).get("components", {}).get("schemas", {}).items():
            for key, field in schema.get("properties", {}).items():
                if "enum" in field:
                    choices[short(name), key] = [choice for choice in field["enum"] if choice]
    return choices


def uses(value: Json, shape: Json, shapes: dict[str, Json]) -> Iterator[tuple[str, Json]]:
    """Each object within `value`, with the name of its type."""
    if "ref" in shape and isinstance(value, dict):
        yield shape["ref"], value
        for key, member in list(value.items()):
            yield from uses(member, shapes[shape["ref"]].get("fields", {}).get(key, {}), shapes)
    for item in value if isinstance(value, list) else []:
        yield from uses(item, shape.get("items", {}), shapes)


def confirm(shapes: dict[str, Json], kinds: dict[str, dict[str, str]], server: Server) -> None:
    """Keeps a demand where the server enforces it, drops it where it does not, and doubts it where no sample tells."""
    choices = choices_of(server)
    enforced: dict[tuple[str, str, str], bool] = {}
    for sample in samples():
        if refusal := server.refusal(sample, sample):
            raise SystemExit(refusal)
        for name, part in uses(sample, {"ref": kinds[sample["apiVersion"]][sample["kind"]]}, shapes):
            for key, value in list(part.items()):
                demands = {"required": shapes[name]["fields"][key].get("required"), "enum": (name, key) in choices}
                for demand in (demand for demand, is_made in demands.items() if is_made):
                    part[key] = None if demand == "required" else "Other"
                    is_refused = server.refusal(sample, sample) is not None
                    enforced[name, key, demand] = enforced.get((name, key, demand), True) and is_refused
                    part[key] = value
    for name, shape in shapes.items():
        for key, field in shape.get("fields", {}).items():
            if field.get("required") and not enforced.get((name, key, "required")):
                del field["required"]
                if (name, key, "required") not in enforced:
                    shape.setdefault("checks", []).append({"required": [key], "unconfirmed": True})
            if (name, key) in choices:
                doubt = {} if enforced.get((name, key, "enum")) else {"unconfirmed": True}
                field.setdefault("checks", []).append({"enum": choices[name, key]} | doubt)


def add_limits(shapes: dict[str, Json]) -> None:
    limits = yaml.safe_load(LIMITS.read_text())["limits"]
    # A way through a reference copies that type, so it must have its own limits by then.
    for path in sorted(limits, key=lambda path: len(path.replace(".*", "").split(".")) + (".*:" in f"{path}:") / 2):
        name = next(name for name in shapes if f"{path}.".startswith(f"{name}."))
        shape = shapes[name]
        for key in path[len(name) :].split(".")[1:]:
            if "ref" in shape:
                own = copy.deepcopy(shapes[shape.pop("ref")])
                shape.update(own | {"checks": own.get("checks", []) + shape.get("checks", [])})
            if shape["type"] == "map" and key != "*":
                shape.setdefault("fields", {}).setdefault(key, copy.deepcopy(shape["items"]))
            shape = shape["items"] if key == "*" else shape["fields"][key]
        for check in limits[path]:
            add_limit(shape, check)


def add_limit(shape: Json, check: Json) -> None:
    if check == "required" or "default" in check:
        shape.update({"required": True} if check == "required" else check)
        return
    check = dict(check)
    form = check.pop("each_field", "")
    for word, value in check.pop("fields", {}).items():
        check["pattern"] = check["pattern"].replace(word, form.replace("VALUE", value))
    # A narrower choice takes the place of the type's own.
    kept = [it for it in shape.get("checks", []) if not ("enum" in it and "enum" in check)]
    shape["checks"] = [*kept, check]


def main() -> None:
    by_minor = minors()
    shapes, kinds = shapes_of(by_minor), kinds_of(by_minor)
    with running() as server:
        confirm(shapes, kinds, server)
        resources: dict[str, set[str]] = {}
        for api_version, served in server.resources.items():
            resources.setdefault(api_version.rpartition("/")[0], set()).update(it["name"] for it in served)
        release = server.get("/version")
    add_limits(shapes)
    credits = [
        {"name": "kubernetes-validate", "version": SCHEMAS.version, "license": "Apache-2.0"},
        {"name": "kube-apiserver", "version": release["gitVersion"].lstrip("v"), "license": "Apache-2.0"},
    ]
    # The rule language reads an entry as text.
    as_text = json.dumps({group: sorted(names) for group, names in resources.items()}, sort_keys=True)
    entries = {"kinds": kinds, "resources": as_text}
    print(json.dumps({"credits": credits, "shapes": shapes, "entries": entries}, sort_keys=True))


if __name__ == "__main__":
    main()
