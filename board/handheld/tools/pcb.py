#!/usr/bin/python3 -B
"""Usage: pcb.py plot BOARD FOLDER | pcb.py check BOARD

Plot a board's Gerbers and drills, or run KiCad's design rule check on it.
Both take the pours as they were saved.
"""

import shutil
import sys
from pathlib import Path

import kicad_6
import kicad_cli

LAYERS = ("F.Cu", "B.Cu", "F.Mask", "B.Mask", "F.SilkS", "B.SilkS",
          "Edge.Cuts")
HAS_CLI = shutil.which("kicad-cli") is not None


def board_at(name: str) -> Path:
    path = Path(name)
    # Without the project, KiCad would quietly use its own looser rules.
    for needed in path, path.with_suffix(".kicad_pro"):
        if not needed.is_file():
            sys.exit(f"pcb.py: there is no {needed}")
    return path


if __name__ == "__main__":
    match sys.argv[1:]:
        case ["plot", name, folder]:
            plot = kicad_cli.plot if HAS_CLI else kicad_6.plot
            plot(board_at(name), LAYERS, Path(folder))
        case ["check", name]:
            check = kicad_cli.broken_rules if HAS_CLI else kicad_6.broken_rules
            if report := check(board_at(name)):
                sys.exit(report)
            print("The board breaks no design rule, and nothing is "
                  "unconnected.")
        case _:
            sys.exit(__doc__)
