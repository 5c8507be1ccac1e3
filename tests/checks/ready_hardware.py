#!/usr/bin/env python3
"""Usage: ready_hardware.py READY FABRICATION

Check that the ready Gerbers and STLs are what has just been made afresh.
"""

import re
import sys
from pathlib import Path
from typing import Iterator
from zipfile import ZipFile

from verdict import conclude

DATED = re.compile(r"^.*(CreationDate|date ).*\n", re.M)


def unzipped(path: Path) -> dict[str, str]:
    with ZipFile(path) as archive:
        return {name: archive.read(name).decode()
                for name in archive.namelist()}


def essence(name: str, text: str) -> list[str]:
    """A plot has its date in it, and a solid's facets come in any order."""
    if name.endswith(".stl"):
        return sorted(re.findall(r"vertex .*", text))
    return DATED.sub("", text).splitlines()


def faults(ready: Path, made: Path) -> Iterator[str]:
    old = (unzipped(ready / "handheld-gerbers.zip")
           | unzipped(ready / "handheld-stls.zip"))
    new = (unzipped(made / "handheld-gerbers.zip")
           | {stl.name: stl.read_text() for stl in made.glob("*.stl")})
    for name in sorted(old.keys() | new.keys()):
        if essence(name, old.get(name, "")) != essence(name,
                                                       new.get(name, "")):
            yield f"the ready {name} is not what the sources make"


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    conclude(faults(Path(sys.argv[1]), Path(sys.argv[2])),
             "The ready Gerbers and STLs are what the sources make.")
