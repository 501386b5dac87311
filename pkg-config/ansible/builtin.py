"""What ansible.builtin's action plugins and modules take and demand in their own code, where no survey can see it.

A check with `must` is one that looks at values, so that null and empty text do not count as given.
"""

from __future__ import annotations

from copy import deepcopy

from describe import Json, names_only, object_shape

TAKE_ANY_OPTION = [
    "add_host",
    "async_status",
    "fetch",
    "gather_facts",
    "include",
    "package",
    "raw",
    "set_fact",
    "validate_argument_spec",
]
# Each hands its options on to those, whose names it therefore takes.
HAND_ON = {
    "dnf": ["dnf5"],
    "service": ["systemd", "systemd_service", "sysvinit"],
    "shell": ["command"],
    "template": ["copy"],
    "yum": ["dnf"],
}
MORE_OPTIONS = {
    "command": ["_raw_params", "cmd"],
    "import_role": ["role", "public", "allow_duplicates"],
    "import_tasks": ["file"],
    "include_role": ["role"],
    "include_tasks": ["file"],
    "include_vars": ["file"],
    "script": ["_raw_params"],
    "shell": ["_raw_params", "cmd"],
}
META_ACTIONS = [
    *("clear_facts", "clear_host_errors", "end_batch", "end_host", "end_play", "end_role"),
    *("flush_handlers", "noop", "refresh_inventory", "reset_connection"),
]


def when(field: str, value: str, *then: Json) -> Json:
    return {"when": {"field": field, "is": [value], "then": list(then)}}


CHECKS: dict[str, list[Json]] = {
    "assert": [{"required": ["that"]}],
    "copy": [{"at_least_one": ["src", "content"]}, {"conflicts": ["src", "content"], "must": "have one source"}],
    "cron": [when("state", "present", {"required": ["job"]})],
    "debug": [{"conflicts": ["msg", "var"]}],
    "fetch": [{"required": ["src", "dest"]}],
    "import_role": [{"at_least_one": ["name", "role"]}],
    "import_tasks": [{"required": ["file"]}],
    "include_role": [{"at_least_one": ["name", "role"]}],
    "include_tasks": [{"required": ["file"]}],
    "lineinfile": [
        when("state", "present", {"required": ["line"]}, when("backrefs", "true", {"required": ["regexp"]})),
        when("state", "absent", {"at_least_one": ["line", "regexp", "search_string"]}),
    ],
    "pause": [{"conflicts": ["minutes", "seconds"]}],
    "template": [{"required": ["src", "dest"]}],
}
VALIDATES = {
    "type": "string",
    "checks": [{"pattern": "%s|^$", "must": "hold `%s`, which stands for the file to check"}],
}
FIELDS: dict[str, Json] = {
    "blockinfile": {"validate": VALIDATES},
    "copy": {"content": {"sensitive": True}, "validate": VALIDATES},
    "lineinfile": {"validate": VALIDATES},
    "meta": {"file": {"type": "string", "checks": [{"enum": META_ACTIONS}]}},
    "replace": {"validate": VALIDATES},
    "template": {"validate": VALIDATES},
}


def amended(name: str, modules: Json, shape: Json) -> Json:
    """`shape` is what the survey alone gives, and `modules` is all of that release."""
    if name in TAKE_ANY_OPTION or "fields" not in shape:
        return {"type": "map", "checks": CHECKS.get(name, [])}
    shape = deepcopy(shape)
    shape.pop("unconfirmed", None)
    fields = shape["fields"]
    for other in filter(modules.get, HAND_ON.get(name, [])):
        spec = modules[other].get("spec")
        handed = (object_shape(spec) if name == "template" else names_only(spec or {"options": {}}))["fields"]
        taken = {alias for field in fields.values() for alias in field.get("aliases", [])}
        fields |= {key: field for key, field in handed.items() if name == "template" or key not in {*fields, *taken}}
    if name == "service":
        # Which options are enough depends on the host's service manager.
        shape["checks"] = []
        fields["name"].pop("required", None)
    fields |= {option: {} for option in MORE_OPTIONS.get(name, [])} | FIELDS.get(name, {})
    shape["checks"] += CHECKS.get(name, [])
    return shape
