"""Prints, as JSON, what the Ansible of this Python accepts: names, types, choices and the rules between options.

    survey.py COLLECTION ...

The documentation lacks the rules between options, so each module is started in a child process, and stopped
where it hands its specification to Ansible.
"""

from __future__ import annotations

import importlib
import json
import os
import re
import signal
import sys
import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, NoReturn

import yaml
from ansible.module_utils import basic
from ansible.release import __version__ as core_version
from ansible.utils.plugin_docs import get_docstring
from jinja2.defaults import DEFAULT_FILTERS, DEFAULT_TESTS

import ansible
from ansible import constants
from ansible.plugins import loader

Json = dict[str, Any]

BUILTIN = "ansible.builtin"
RULES = ("mutually_exclusive", "required_one_of", "required_together", "required_if", "required_by")
SECONDS_FOR_A_MODULE = 20


def in_child(work: Callable[[Callable[[Any], NoReturn]], Any]) -> Any:
    """What `work` returns or hands to its argument, or None if it fails. Nothing that it does stays in this process."""
    reading, writing = os.pipe()
    if child := os.fork():
        os.close(writing)
        with os.fdopen(reading) as pipe:
            text = pipe.read()
        os.waitpid(child, 0)
        return json.loads(text) if text else None

    def finish(result: Any) -> NoReturn:
        text = json.dumps(result, default=str)
        with os.fdopen(writing, "w") as pipe:
            pipe.write(text)
        os._exit(0)

    try:
        for stream in range(3):
            os.dup2(os.open(os.devnull, os.O_RDWR), stream)
        signal.alarm(SECONDS_FOR_A_MODULE)
        finish(work(finish))
    finally:
        os._exit(0)


def listed(value: Any) -> list[Any]:
    if isinstance(value, (set, frozenset)):
        return sorted(value, key=str)
    return [] if value is None else [value] if isinstance(value, (str, bool, int, float)) else list(value)


def describe(options: Json | None, rules: Json) -> Json:
    """A module or a dict among its options, from a specification or from the documentation."""
    described: Json = {"options": {name: describe_option(option) for name, option in (options or {}).items()}}
    for rule in filter(rules.get, RULES):
        if rule == "required_by":
            described[rule] = {name: listed(needed) for name, needed in rules[rule].items()}
        elif rule == "required_if":
            described[rule] = [[key, value, listed(needed), any(rest)] for key, value, needed, *rest in rules[rule]]
        elif all(not isinstance(group, str) for group in rules[rule]):
            described[rule] = [listed(group) for group in rules[rule]]
    return described


def describe_option(option: Json) -> Json:
    def type_name(name: Any) -> Any:
        return "raw" if callable(name) else name

    inner = option.get("options") or option.get("suboptions")
    described = {
        "type": type_name(option.get("type") or "str"),
        "elements": type_name(option.get("elements")),
        "aliases": listed(option.get("aliases")) or None,
        "choices": listed(option.get("choices")) or None,
        "required": option.get("required") or None,
        "default": option.get("default"),
        "no_log": option.get("no_log") or None,
        "fallback": "fallback" in option or None,
        "within": describe(inner, option) if inner else None,
    }
    return {key: value for key, value in described.items() if value is not None}


def specification(package: str, name: str) -> Any:
    def work(finish: Callable[[Any], NoReturn]) -> None:
        def stop(_: object, argument_spec: Json, *__: object, **rules: Any) -> NoReturn:
            shared = basic.FILE_COMMON_ARGUMENTS if rules.get("add_file_common_args") else {}
            finish(describe({**shared, **argument_spec}, rules))

        basic.AnsibleModule.__init__ = stop
        basic._ANSIBLE_ARGS, basic._ANSIBLE_PROFILE = b'{"ANSIBLE_MODULE_ARGS": {}}', "legacy"
        importlib.import_module(f"{package}.modules.{name}").main()

    return in_child(work)


def documentation(file: Path, collection: str) -> Any:
    def work(_: object) -> Json:
        return describe(get_docstring(str(file), loader.fragment_loader, collection_name=collection)[0]["options"], {})

    return in_child(work)


def plugin_files(folder: Path) -> dict[str, Path]:
    """By name, which has dots for a file in a subfolder."""
    files = sorted(file for file in folder.rglob("*") if file.suffix in (".py", ".ps1") and file.stem != "__init__")
    return {".".join(file.relative_to(folder).with_suffix("").parts): file for file in files}


def jinja_names(package: str, folder: Path, kind: str) -> list[str]:
    """The filters or tests. A file that cannot be imported here still documents its own."""

    def names_in(name: str) -> Any:
        def work(_: object) -> list[str]:
            plugin = getattr(importlib.import_module(f"{package}.{kind}.{name}"), f"{kind.title()}Module")()
            return list(getattr(plugin, f"{kind}s")())

        return in_child(work) or [name]

    documented = [file.stem for file in (folder / kind).glob("*.yml")]
    return sorted({*documented, *(found for name in plugin_files(folder / kind) for found in names_in(name))})


def survey(collection: str, folder: Path) -> Json:
    is_builtin = collection == BUILTIN
    package = "ansible.plugins" if is_builtin else f"ansible_collections.{collection}.plugins"
    runtime_file = folder / ("config/ansible_builtin_runtime.yml" if is_builtin else "meta/runtime.yml")
    runtime = (yaml.safe_load(runtime_file.read_text()) if runtime_file.exists() else None) or {}
    routing = runtime.get("plugin_routing") or {}
    manifest = folder / "MANIFEST.json"
    about = json.loads(manifest.read_text())["collection_info"] if manifest.exists() else {}
    actions = {*plugin_files(folder / "plugins/action"), *(routing.get("action") or {})}

    modules: Json = {name: {"has_action": True} for name in plugin_files(folder / "plugins/action")}
    for name, file in plugin_files(folder / ("modules" if is_builtin else "plugins/modules")).items():
        route = (routing.get("modules") or {}).get(name) or {}
        spec = specification("ansible" if is_builtin else package, name)
        has_action = name in actions or "action_plugin" in route
        source = "".join(each.read_text() for each in file.parent.glob(f"{file.stem}.p[ys]*"))
        modules[name] = {
            "spec": spec,
            "documented": documentation(file, collection) if has_action or not spec else None,
            "has_action": has_action,
            "sets_facts": bool(re.search(r"ansible_facts['\"]?\]?\s*[=:]", source)),
        }

    def route_of(route: Json) -> Any:
        return None if "tombstone" in route else route["redirect"]

    def members(group: list[Any]) -> Iterator[str]:
        for member in group:
            extended = [] if isinstance(member, str) else listed(member.get("metadata", {}).get("extend_group"))
            yield from [member] if isinstance(member, str) else (f"group/{name}" for name in extended)

    return {
        "version": core_version if is_builtin else about.get("version"),
        "licence": listed(about.get("license")),
        "modules": modules,
        "routes": {
            kind: {
                name: route_of(route) for name, route in routes.items() if {"tombstone", "redirect"} & set(route or ())
            }
            for kind in ("modules", "action", "filter", "test", "lookup")
            if (routes := routing.get(kind))
        },
        "groups": {name: list(members(group or [])) for name, group in (runtime.get("action_groups") or {}).items()},
        "filter": jinja_names(package, folder / "plugins", "filter"),
        "test": jinja_names(package, folder / "plugins", "test"),
        "lookup": list(plugin_files(folder / "plugins/lookup")),
    }


def keywords() -> Json:
    """The keys that Ansible itself reads, each with its type."""
    classes = {
        "play": "play.Play",
        "block": "block.Block",
        "task": "task.Task",
        "handler": "handler.Handler",
        "role": "role.include.RoleInclude",
        "meta": "role.metadata.RoleMetadata",
        "loop_control": "loop_control.LoopControl",
        "import_playbook": "playbook_include.PlaybookInclude",
    }
    found = {}
    for holder, path in classes.items():
        module, name = f"ansible.playbook.{path}".rsplit(".", 1)
        attributes = getattr(getattr(importlib.import_module(module), name), "fattributes", {})
        found[holder] = {key: attribute.isa for key, attribute in attributes.items()}
    return found


def installed() -> dict[str, Path]:
    """Of two copies of a collection, Ansible takes the one that comes first."""
    roots = [Path(root).expanduser() for root in [*constants.COLLECTIONS_PATHS, *filter(None, sys.path)]]
    holders = [root if root.name == "ansible_collections" else root / "ansible_collections" for root in roots]
    folders = [folder for holder in holders for folder in sorted(holder.glob("*/*")) if (folder / "plugins").is_dir()]
    found = {f"{folder.parent.name}.{folder.name}": folder.resolve() for folder in reversed(folders)}
    return {**found, BUILTIN: Path(ansible.__file__).parent}


def of_installation(names: list[str]) -> Json:
    getattr(loader, "init_plugin_loader", lambda: None)()
    folders = installed()
    with tempfile.TemporaryDirectory() as scratch:
        start = os.getcwd()
        os.chdir(scratch)
        collections = {name: survey(name, folders[name]) for name in names if name in folders}
        os.chdir(start)
    if builtin := collections.get(BUILTIN):
        builtin["filter"] = sorted({*builtin["filter"], *DEFAULT_FILTERS})
        builtin["test"] = sorted({*builtin["test"], *DEFAULT_TESTS})
        builtin["keywords"] = keywords()
    return {"core": core_version, "collections": collections}


if __name__ == "__main__":
    json.dump(of_installation(sys.argv[1:]), sys.stdout)
