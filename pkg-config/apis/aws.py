"""Prints the description of the pack `apis/aws`, from botocore's models. See docs/provider-schemas.md."""

import re
from functools import cache
from typing import Any

from botocore.loaders import Loader
from pairing import Check, Member, Request, describe, whole

LOADER = Loader()
SERVICES = LOADER.list_available_services("service-2")
VERBS = "Create|Put|Register|Request|Add|Run"
KINDS = {"structure": "object", "integer": "number", "long": "number", "double": "number", "float": "number"}
#: How the provider's types start, for the services that it calls by another name.
PREFIXES = {
    "application-autoscaling": ["appautoscaling"],
    "cognito-identity": ["cognito"],
    "cognito-idp": ["cognito"],
    "codestar-connections": ["codestarconnections"],
    "directconnect": ["dx"],
    "ds": ["directoryservice"],
    "ec2": [""],
    "elbv2": ["lb", "alb"],
    "es": ["elasticsearch"],
    "events": ["cloudwatchevent"],
    "firehose": ["kinesisfirehose"],
    "kafka": ["msk"],
    "logs": ["cloudwatchlog", "cloudwatchquery"],
    "rds": ["db"],
    "amp": ["prometheus"],
    "stepfunctions": ["sfn"],
}
#: Reports show that the API takes more than these shapes say.
TOO_STRICT = {"DomainType", "PrincipalId", "BucketCannedACL", "SettingName"}


def in_go_letters(escape: re.Match[str]) -> str:
    letter = chr(int(escape[1], 16))
    return re.escape(letter) if "!" <= letter <= "~" else f"\\x{{{escape[1]}}}"


def in_go_syntax(pattern: str) -> str | None:
    """Dropping a look-ahead at the start only lets more through."""
    pattern = re.sub(r"^\^?(\(\?[!=][^()]*\))*", "", pattern)
    if re.search(r"\(\?<?[!=]|&&|\\[1-9P]|\\u[dD]|\\p\{(?!(L|Ll|Lu|N|Nd|Z|Zs)\})", pattern):
        return None
    pattern = re.sub(r"\\u([0-9a-fA-F]{4})", in_go_letters, re.sub(r"(?<!\\)\$$", "", pattern))
    # One that takes any text says nothing, unless of line ends.
    is_open = re.fullmatch(r"(\(\?s\))?(\.|\[\\s\\S\]|\[\\S\\s\])[*+]|\.\*\\S\.\*", pattern)
    return None if is_open else whole(pattern)


def checks(shape: dict[str, Any]) -> list[Check]:
    bounds = [shape.get("min"), shape.get("max")]
    if "enum" in shape:
        return [{"enum_any_case": shape["enum"]}]
    if shape["type"] != "string":
        return [{"range": bounds}] if shape["type"] in KINDS and bounds != [None, None] else []
    pattern = in_go_syntax(shape["pattern"]) if "pattern" in shape else None
    length = [{"length": bounds}] if bounds[1] or (bounds[0] or 0) > 1 else []
    return length + ([{"pattern": pattern}] if pattern else [])


def member(shapes: dict[str, Any], name: str) -> Member:
    shape = shapes[name]

    def part(*keys: str) -> Member | None:
        return next((member(shapes, shape[key]["shape"]) for key in keys if key in shape), None)

    return Member(
        KINDS.get(shape["type"], shape["type"]),
        [] if name in TOO_STRICT else checks(shape),
        lambda: {own: member(shapes, it["shape"]) for own, it in shape.get("members", {}).items()},
        lambda: part("member", "value"),
        lambda: part("key"),
    )


@cache
def requests(service: str) -> list[Request]:
    model = LOADER.load_service_model(service, "service-2")
    return [
        Request(match[1], member(model["shapes"], operation["input"]["shape"]))
        for name, operation in model["operations"].items()
        if "input" in operation and (match := re.fullmatch(f"(?:{VERBS})([A-Z].*)", name))
    ]


def requests_for(type_name: str) -> list[Request]:
    name = type_name.removeprefix("aws_").replace("_", "")
    starts = [
        (len(prefix), service)
        for service in SERVICES
        for prefix in [service.replace("-", ""), *PREFIXES.get(service, [])]
        if name.startswith(prefix)
    ]
    return [it for length, service in starts if length == max(starts)[0] for it in requests(service)]


if __name__ == "__main__":
    describe(requests_for, "botocore")
