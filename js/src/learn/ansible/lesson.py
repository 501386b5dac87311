"""Prints, as JSON, what `preapply learn` asks about the Ansible of this Python.

lesson.py installed | collection NAME | role NAME
"""

from __future__ import annotations

import json
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import survey
import yaml
from describe import Json, describe, merged, object_shape

from ansible import constants

# After one of these, a role may have set any variable.
OPAQUE_ACTIONS = {"add_host", "import_role", "include_role"}


def installed_roles() -> dict[str, Path]:
    folders = [folder for root in constants.DEFAULT_ROLES_PATH for folder in sorted(Path(root).expanduser().glob("*"))]
    return {folder.name: folder for folder in reversed(folders) if folder.is_dir()}


def loaded(folder: Path) -> list[Any]:
    """Every scalar stays text, so no tag of Ansible's gets in the way."""
    return [yaml.load(file.read_text(), yaml.BaseLoader) for file in sorted(folder.rglob("*.y*ml"))]


def tasks_in(data: Any) -> Iterator[Json]:
    for task in data if isinstance(data, list) else []:
        if isinstance(task, dict):
            yield task
            yield from tasks_in([task.get(part) for part in ("block", "rescue", "always")])
        else:
            yield from tasks_in(task)


def role(name: str) -> Json:
    """The names that a role defines, and the arguments that it declares."""
    folder = installed_roles()[name]
    dicts = [data for part in ("defaults", "vars") for data in loaded(folder / part) if isinstance(data, dict)]
    meta = {key: value for data in loaded(folder / "meta") if isinstance(data, dict) for key, value in data.items()}
    handlers = list(tasks_in(loaded(folder / "handlers")))
    tasks = [*tasks_in(loaded(folder / "tasks")), *handlers]
    actions = [(key.rpartition(".")[2], given) for task in tasks for key, given in task.items()]
    facts = [given for action, given in actions if action == "set_fact"]
    variables = {key for each in [*dicts, *facts] if isinstance(each, dict) for key in each}
    variables |= {task["register"] for task in tasks if isinstance(task.get("register"), str)}
    names = {name for handler in handlers for key in ("name", "listen") for name in survey.listed(handler.get(key))}
    is_whole = (
        not meta.get("dependencies")
        and not OPAQUE_ACTIONS & {action for action, _ in actions}
        and all(isinstance(each, dict) for each in facts)
        and not any("{" in name for name in variables | names)
    )
    files = [file for stem in ("main", "argument_specs") for file in (folder / "meta").glob(f"{stem}.y*ml")]
    specs = [(yaml.safe_load(file.read_text()) or {}).get("argument_specs") for file in files]
    declared = {point: spec.get("options") or {} for each in filter(None, specs) for point, spec in each.items()}
    shapes = {
        f"arguments/{point}": merged([("", object_shape(survey.describe(options, {})))])
        for point, options in declared.items()
    }
    return {
        "credits": [{"name": name, "version": "as installed"}],
        "shapes": shapes,
        "entries": {"role": {"variables": sorted(variables), "handlers": sorted(names), "is_whole": is_whole}},
    }


def answer(question: str, name: str = "") -> Json:
    if question == "installed":
        collections = {name: str(folder) for name, folder in survey.installed().items() if name != survey.BUILTIN}
        return {
            "collections": collections,
            "roles": {name: str(folder.resolve()) for name, folder in installed_roles().items()},
        }
    return role(name) if question == "role" else describe(name, [survey.of_installation([name])])


if __name__ == "__main__":
    json.dump(answer(*sys.argv[1:]), sys.stdout)
