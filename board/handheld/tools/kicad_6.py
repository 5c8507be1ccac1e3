"""Plots and checks a board with KiCad 6's own module, which Debian installs
for /usr/bin/python3. That version has no command line."""

import re
import sys
import tempfile
from pathlib import Path
from typing import Any, Iterable


def open_board(path: Path) -> tuple[Any, Any]:
    """The module, and the board."""
    try:
        import pcbnew  # type: ignore
    except ImportError:
        sys.exit("pcb.py found neither kicad-cli nor KiCad 6's pcbnew module.")
    return pcbnew, pcbnew.LoadBoard(str(path))


def plot(path: Path, layers: Iterable[str], folder: Path) -> None:
    pcbnew, board = open_board(path)
    plotter = pcbnew.PLOT_CONTROLLER(board)
    options = plotter.GetPlotOptions()
    options.SetOutputDirectory(str(folder.resolve()))
    options.SetUseGerberX2format(True)
    options.SetUseGerberProtelExtensions(True)
    options.SetUseAuxOrigin(True)
    options.SetPlotFrameRef(False)
    options.SetExcludeEdgeLayer(True)
    options.SetPlotViaOnMaskLayer(False)
    options.SetDrillMarksType(pcbnew.PCB_PLOT_PARAMS.NO_DRILL_SHAPE)
    for layer in layers:
        layer = layer.replace(".", "_")
        plotter.SetLayer(getattr(pcbnew, layer))
        if not (plotter.OpenPlotfile(layer, pcbnew.PLOT_FORMAT_GERBER, layer)
                and plotter.PlotLayer()):
            sys.exit(f"pcb.py: could not plot {layer} into {folder}")
    plotter.ClosePlot()

    drills = pcbnew.EXCELLON_WRITER(board)
    mirrored = short_header = in_one_file = False
    drills.SetOptions(mirrored, short_header,
                      board.GetDesignSettings().GetAuxOrigin(), in_one_file)
    drills.SetFormat(True)  # millimetres
    drills.CreateDrillandMapFilesSet(str(folder), True, False)


def broken_rules(path: Path) -> str:
    pcbnew, board = open_board(path)
    with tempfile.NamedTemporaryFile("r") as file:
        pcbnew.WriteDRCReport(board, file.name, pcbnew.EDA_UNITS_MILLIMETRES,
                              True)
        report = file.read()
    # Violations, unconnected pads and footprint errors are counted apart.
    clean = re.findall(r"\*\* Found (\d+) ", report) == ["0"] * 3
    return "" if clean else report
