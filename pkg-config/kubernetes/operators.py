"""Prints the pack of the common operators' kinds. docs/kubernetes.md has the command.

The packages hold validators that Ajv has compiled, and no schemas. Each function in them stands for one schema, and
names its keywords in the errors that it makes. They are read as text, and never run.
"""

import json
import re
import subprocess
import tempfile
from pathlib import Path
from typing import Any

Json = Any

PACKAGES = {
    "argo-cd": "4.0.0",
    "argo-rollouts": "2.0.0",
    "cert-manager": "6.0.0",
    "external-secrets": "2.0.0",
    "flux-cd": "4.0.0",
    "gateway-api": "2.0.0",
    "istio": "3.0.1",
    "karpenter": "2.0.0",
    "keda": "2.0.0",
    "prometheus-operator": "6.0.0",
    "traefik": "2.0.0",
}
TYPES = {"boolean": "bool", "array": "list", "integer": "integer", "number": "number", "string": "string"}
STRING = r'"(?:[^"\\]|\\.)*"'
BOUNDS = {"range": ("minimum", "maximum"), "length": ("minLength", "maxLength"), "count": ("minItems", "maxItems")}


class Module:
    def __init__(self, path: Path, shapes: dict[str, Json]) -> None:
        self.path, self.shapes, self.text = path, shapes, path.read_text()
        self.functions = dict(re.findall(r"function (validate\d+)\(data,(.*?)\1\.errors=vErrors", self.text, re.S))
        self.imports = dict(re.findall(r'import\{validate as (validate\d+)\}from"([^"]+)"', self.text))

    def define(self) -> Json:
        """A reference to the shape of this module's own validator. Within itself, that is anything."""
        name = self.path.stem
        if name not in self.shapes:
            self.shapes[name] = None
            exported = re.findall(r"export const validate=(validate\d+)", self.text)
            self.shapes[name] = self.shape(exported[0]) if exported else {}
        return {} if self.shapes[name] is None else {"ref": name}

    def shape(self, function: str) -> Json:
        if source := self.imports.get(function):
            return Module(self.path.parent / source, self.shapes).define() if source.startswith("./") else {}
        body = self.functions.get(function, "")
        if re.search('keyword:"(anyOf|not|if)"', body):
            return {}
        kinds = re.findall(r'keyword:"type",params:\{type:"(\w+)"\}', body)
        shape: Json = {"type": TYPES[kinds[0]]} if kinds and kinds[0] in TYPES else {}
        members = re.findall(rf"(validate\d+)\(data(?:\.(\w+)|\[({STRING})\]),", body)
        if fields := {name or json.loads(quoted): self.shape(it) for it, name, quoted in members}:
            shape |= {"type": "object", "fields": fields}
        for name in re.findall(r'missingProperty:"([^"]+)"', body):
            fields.get(name, {})["required"] = True
        for it, index in re.findall(r"(validate\d+)\(data\[(i|key)\d+\],", body):
            shape |= {"items": self.shape(it)} | ({} if fields else {"type": "list" if index == "i" else "map"})
        if checks := self.checks(body):
            shape["checks"] = checks
        # What else a `oneOf` holds is for one of several cases.
        bases = [] if 'keyword:"oneOf"' in body else re.findall(r"(validate\d+)\(data,", body)
        if bases and not checks and not fields:
            return self.joined([self.shape(base) for base in bases]) or shape
        return self.joined([shape, *map(self.shape, bases)]) if fields else shape

    def joined(self, parts: list[Json]) -> Json:
        """One object with the fields of all, as Go's embedded types give it."""
        if len(parts) == 1:
            return parts[0]
        fields: dict[str, Json] = {}
        for part in parts:
            while "ref" in part:
                part = self.shapes[part["ref"]]
            fields |= part.get("fields", {})
        # A part from another package is not read, and may have any field.
        others: Json = {"items": {}} if {} in parts else {}
        return {"type": "object", "fields": fields} | others if fields else parts[0]

    def checks(self, body: str) -> list[Json]:
        checks: list[Json] = [{"pattern": json.loads(it)} for it in re.findall(rf"params:\{{pattern:({STRING})", body)]
        for name in re.findall(r"allowedValues:(\w+)\}", body):
            for choices in re.findall(rf"\b{name}=(\[(?:{STRING},?)+\])", self.text):
                checks.append({"enum": json.loads(choices)})
        limits = dict(re.findall(r'keyword:"(\w+)",params:\{(?:comparison:"..",)?limit:(-?\d+)\}', body))
        for check, keywords in BOUNDS.items():
            if any(keyword in limits for keyword in keywords):
                checks.append({check: [int(limits[it]) if it in limits else None for it in keywords]})
        return checks


def add_kinds(package: Path, shapes: dict[str, Json], kinds: dict[str, dict[str, str]]) -> None:
    for path in sorted(package.glob("*/*/*.js")):
        text = path.read_text()
        names = dict(re.findall(r'\.(apiVersion|kind)="([^"]+)"', text))
        if len(names) == 2 and not names["kind"].endswith("List"):
            source = path.parent / re.findall(r'import\{validate\}from"([^"]+)"', text)[0]
            name = Module(source.resolve(), shapes).define()["ref"]
            if "fields" in shapes[name]:
                shapes[name]["fields"] |= {"apiVersion": {}, "kind": {}, "metadata": {}, "status": {}}
                shapes[name]["unconfirmed"] = True
                kinds.setdefault(names["apiVersion"], {})[names["kind"]] = name


def reachable(names: list[str], shapes: dict[str, Json]) -> dict[str, Json]:
    kept: dict[str, Json] = {}
    while names:
        if (name := names.pop()) not in kept:
            kept[name] = shapes[name]
            names += re.findall(r'"ref": "(\w+)"', json.dumps(shapes[name]))
    return kept


def main() -> None:
    shapes: dict[str, Json] = {}
    kinds: dict[str, dict[str, str]] = {}
    credits = [{"name": f"@kubernetes-models/{name}", "version": it, "license": "MIT"} for name, it in PACKAGES.items()]
    with tempfile.TemporaryDirectory() as folder:
        wanted = [f"{it['name']}@{it['version']}" for it in credits]
        subprocess.run(["npm", "install", "--silent", "--ignore-scripts", "--prefix", folder, *wanted], check=True)
        for credit in credits:
            add_kinds(Path(folder, "node_modules", credit["name"]), shapes, kinds)
    shapes = reachable([name for of_version in kinds.values() for name in of_version.values()], shapes)
    print(json.dumps({"credits": credits, "shapes": shapes, "entries": {"kinds": kinds}}, sort_keys=True))


if __name__ == "__main__":
    main()
