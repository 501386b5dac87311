"""Pairs a provider's resource types with the requests of a cloud's API, and carries the API's limits over by name."""

import json
import re
import sys
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from importlib.metadata import version
from typing import Any

Shape = dict[str, Any]
Check = dict[str, Any]

#: The provider adds these, or sends them in another request.
NOT_SENT = {"id", "region", "project", "tags", "tags_all", "timeouts"}
#: The share of a type's arguments that a request must have, to count as the one that creates it.
LEAST_AGREEMENT = 0.5
DEEPEST = 6


@dataclass
class Member:
    """A part of a request. Models refer to themselves, so what it holds is made on demand."""

    kind: str
    checks: list[Check] = field(default_factory=list)
    fields: Callable[[], Mapping[str, "Member"]] = dict
    items: Callable[[], "Member | None"] = lambda: None
    keys: Callable[[], "Member | None"] = lambda: None


@dataclass
class Request:
    #: What it creates, as in `BackupVault`.
    noun: str
    body: Member


def plain(name: str) -> str:
    """Without what differs between the two ways of naming: case, separators and plurals."""
    return re.sub(r"ies$", "y", re.sub(r"[^a-z0-9]", "", name.lower())).rstrip("s")


def whole(pattern: str) -> str:
    """An API matches a pattern against the whole text."""
    return f"^(?:{pattern})$" if "|" in pattern else f"^{pattern}$"


def settable(shape: Shape) -> dict[str, Shape]:
    fields = shape.get("fields") or shape.get("items", {}).get("fields", {})
    return {name: part for name, part in fields.items() if not part.get("read_only")}


def counterparts(shape: Shape, member: Member, noun: str) -> dict[str, Member]:
    """The member for each argument. A provider drops the noun from `BackupVaultName`, and may unwrap a structure."""
    own = {plain(name): part for name, part in member.fields().items()}
    arguments = {name: plain(name) for name in settable(shape)}
    wrappers = [part for name, part in own.items() if part.kind == "object" and name not in arguments.values()]
    inner = [(plain(name), part) for wrapper in wrappers for name, part in wrapper.fields().items()]

    def find(name: str) -> Member | None:
        named = [part for full, part in own.items() if full.endswith(name) and noun.endswith(full[: -len(name)])]
        candidates = [own[name]] if name in own else named or [part for other, part in inner if other == name]
        return candidates[0] if len(candidates) == 1 else None

    return {name: part for name, wanted in arguments.items() if wanted and (part := find(wanted))}


def is_new(check: Check, shape: Shape) -> bool:
    """Where the provider has a demand of the same kind, it is the better witness."""
    kinds = {key.removesuffix("_any_case") for own in shape.get("checks", []) for key in own}
    kinds |= {"length"} if "bytes" in kinds else set()
    return not kinds & {"enum", "format", "any_of", *check}


def limits(shape: Shape, member: Member, noun: str, depth: int = 0) -> Shape | None:
    kind = shape.get("type")
    if depth > DEEPEST:
        return None
    if settable(shape):
        return block_limits(shape, member, noun, depth)
    if kind in ("list", "set") and member.kind == "list" and (item := member.items()):
        inner = limits(shape.get("items", {}), item, noun, depth + 1)
        return inner and {"items": inner}
    if kind == "map" and member.kind == "map":
        key, item = member.keys(), member.items()
        inner = limits(shape.get("items", {}), item, noun, depth + 1) if item else None
        checks = [{"keys": {"checks": key.checks}}] if key and key.checks else []
        return {"type": "map", "items": inner or {}, "checks": checks} if inner or checks else None
    checks = [check for check in member.checks if is_new(check, shape)]
    return {"type": kind, "checks": checks} if checks and kind == member.kind else None


def block_limits(shape: Shape, member: Member, noun: str, depth: int) -> Shape | None:
    body = member.items() if member.kind in ("list", "map") else member
    pairs = counterparts(shape, body, noun) if body else {}
    arguments = settable(shape)
    # A block stands for an entry of a map, and the one string that the entry lacks is its key.
    lone = [name for name, part in arguments.items() if name not in pairs and part.get("type") == "string"]
    if len(lone) == 1 and (key := member.keys()):
        pairs[lone[0]] = key
    found = {name: limits(arguments[name], part, plain(name), depth + 1) for name, part in pairs.items()}
    fields = {name: part for name, part in found.items() if part and (depth > 0 or name not in NOT_SENT)}
    # Blocks are evaluated to lists, also where there can be only one.
    return None if not fields else {"fields": fields} if depth == 0 else {"items": {"fields": fields}}


def best_request(type_name: str, shape: Shape, requests: Iterable[Request]) -> Request | None:
    wanted = settable(shape).keys() - NOT_SENT

    def fit(request: Request) -> tuple[float, int]:
        shared = counterparts(shape, request.body, plain(request.noun)).keys() & wanted
        return len(shared) / max(len(wanted), 1), len(request.noun)

    best = max((it for it in requests if plain(type_name).endswith(plain(it.noun))), key=fit, default=None)
    return best if best and fit(best)[0] >= LEAST_AGREEMENT else None


def resource_types() -> dict[str, Shape]:
    """Those of the provider's pack on standard input."""
    entries = json.load(sys.stdin)

    def resolved(shape: Shape, depth: int) -> Shape:
        shape = entries[shape["ref"]] | shape if "ref" in shape else dict(shape)
        parts = shape.get("fields", {}).items() if depth <= DEEPEST else []
        shape["fields"] = {name: resolved(part, depth + 1) for name, part in parts}
        return shape | {"items": resolved(shape["items"], depth)} if "items" in shape else shape

    types = {match[1]: shape for name, shape in entries.items() if (match := re.fullmatch(r"resource/(\w+)", name))}
    return {name: resolved(shape, 0) for name, shape in types.items()}


def describe(requests_for: Callable[[str], Iterable[Request]], package: str) -> None:
    shapes = {}
    for name, shape in resource_types().items():
        request = best_request(name, shape, requests_for(name))
        if found := request and limits(shape, request.body, plain(request.noun)):
            shapes[name] = found
    credit = {"name": package, "version": version(package), "license": "Apache-2.0"}
    json.dump({"credits": [credit], "shapes": shapes}, sys.stdout)
