"""Holds our verdicts on Kubernetes objects against those of a real API server.

    python tests/tools/compare_objects.py [--mistakes COUNT] [--seed SEED] [--verbose]

It needs PyYAML, `etcd` and `kube-apiserver` on the PATH, and `cargo build --example check`. It changes valid objects in
one place at a time, until the server has refused COUNT of them. Those that the server takes, and the objects as they
were, are the valid twins. It exits with 1 if any of those gets an error.
"""

import argparse
import copy
import json
import random
import subprocess
import sys
import tempfile
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).parents[2]
sys.path.insert(0, str(ROOT / "pkg-config/kubernetes"))

from server import Json, running, samples  # noqa: E402

PROVIDERS = 'terraform {\n  required_providers {\n    kubectl = { source = "alekc/kubectl" }\n  }\n}\n'
LEFT_OUT = object()

Way = tuple[str | int, ...]


@dataclass
class Trial:
    name: str
    body: Json
    refusal: str | None


def slips(value: Json) -> list[Json]:
    """What people write in the place of `value`."""
    if isinstance(value, bool):
        return [str(value).lower()]
    if isinstance(value, int):
        return [str(value), 0, -1, value + 1, 70000]
    if isinstance(value, str):
        return [
            8080,
            True,
            "",
            "8080",
            value.swapcase(),
            f"{value}_x",
            f"{value}B",
            f"/{value}",
            value + "x" * 60,
            [value],
        ]
    if isinstance(value, list):
        return [[], value[0], [*value, value[0]]]
    return [{}, [value]] if value else []


def changes(value: Json, way: Way = ()) -> Iterator[tuple[Way, Json]]:
    members = value.items() if isinstance(value, dict) else enumerate(value) if isinstance(value, list) else ()
    for key, member in members:
        if way or key not in ("apiVersion", "kind"):
            yield from (((*way, key), slip) for slip in [LEFT_OUT, *slips(member)])
            yield from changes(member, (*way, key))


def changed(sample: Json, way: Way, slip: Json) -> Json:
    whole = holder = copy.deepcopy(sample)
    for key in way[:-1]:
        holder = holder[key]
    if slip is LEFT_OUT:
        del holder[way[-1]]
    else:
        holder[way[-1]] = slip
    return whole


def trials(mistakes: int, seed: int) -> list[Trial]:
    valid = samples()
    candidates = [(sample, *change) for sample in valid for change in changes(sample)]
    random.Random(seed).shuffle(candidates)
    with running() as server:
        made = [Trial(sample["kind"], sample, server.refusal(sample, sample)) for sample in valid]
        for sample, way, slip in candidates:
            written = "(left out)" if slip is LEFT_OUT else json.dumps(slip)[:40]
            name = f"{sample['kind']} {'.'.join(map(str, way))} = {written}"
            body = changed(sample, way, slip)
            made.append(Trial(name, body, server.refusal(sample, body)))
            mistakes -= made[-1].refusal is not None
            if mistakes == 0:
                break
    return made


def verdicts(made: list[Trial]) -> dict[int, Json]:
    """The gravest finding about each trial that says the run fails."""
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "versions.tf").write_text(PROVIDERS)
        for number, trial in enumerate(made):
            text = (
                f'resource "kubectl_manifest" "n{number}" {{\n  yaml_body = <<EOT\n{json.dumps(trial.body)}\nEOT\n}}\n'
            )
            Path(folder, f"{number}.tf").write_text(text)
        report = subprocess.run(
            [ROOT / "target/debug/examples/check", folder, "json"], capture_output=True, check=False
        )
    failing = [it for it in json.loads(report.stdout)["diagnostics"] if it["fails_at"] != "runtime"]
    return {int(Path(it["file"]).stem): it for it in sorted(failing, key=lambda it: it["severity"] == "error")}


def main() -> int:
    parser = argparse.ArgumentParser()
    parser.add_argument("--mistakes", type=int, default=300)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--verbose", action="store_true")
    options = parser.parse_args()
    made = trials(options.mistakes, options.seed)
    found = verdicts(made)
    tally: Counter[tuple[str, str]] = Counter()
    for number, trial in enumerate(made):
        finding = found.get(number, {"severity": "nothing"})
        outcome = ("refuses" if trial.refusal else "takes", finding["severity"])
        tally[outcome] += 1
        is_at_odds = outcome in (("takes", "error"), ("takes", "warning"), ("refuses", "nothing"))
        if outcome == ("takes", "error") or options.verbose and is_at_odds:
            print(*outcome, trial.name, "|", (trial.refusal or finding["message"])[-160:])
    for (server, ours), count in sorted(tally.items()):
        print(f"{count:5} the server {server}, and we give: {ours}")
    return int(tally["takes", "error"] > 0)


if __name__ == "__main__":
    sys.exit(main())
