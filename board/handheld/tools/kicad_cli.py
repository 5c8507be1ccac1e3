"""Plots and checks a board with kicad-cli, as KiCad 9 has it."""

import json
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Iterable

# The board carries its own footprints, so the libraries need not agree.
OF_LIBRARIES = ("lib_footprint_issues", "lib_footprint_mismatch")


def run(*arguments: str | Path) -> None:
    done = subprocess.run(["kicad-cli", "pcb", *arguments], text=True,
                          capture_output=True)
    if done.returncode:
        sys.exit(f"kicad-cli failed:\n{done.stdout}{done.stderr}")


def plot(path: Path, layers: Iterable[str], folder: Path) -> None:
    output = f"{folder.resolve()}/"
    run("export", "gerbers", "--output", output, "--layers", ",".join(layers),
        "--use-drill-file-origin", path)
    run("export", "drill", "--output", output, "--drill-origin", "plot",
        "--excellon-separate-th", path)


def broken_rules(path: Path) -> str:
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "report.json")
        run("drc", "--format", "json", "--severity-all", "--output", file,
            path)
        report = json.loads(file.read_text())
    return "\n".join(
        f"[{fault['type']}]: {fault['description']}: "
        + ", ".join(item["description"] for item in fault["items"])
        for fault in report["violations"] + report["unconnected_items"]
        if fault["type"] not in OF_LIBRARIES)
