"""Execute one notebook. Usage: execute.py KERNEL NOTEBOOK save|discard [SOLUTIONS]"""

from __future__ import annotations

import os
import re
import sys
from pathlib import Path

import nbformat
from nbclient import NotebookClient
from nbclient.exceptions import CellExecutionError
from nbformat import NotebookNode
from nbformat.v4 import new_code_cell

COLOUR_CODE = re.compile(r"\x1b\[[0-9;]*m")


def verdict(check: NotebookNode) -> str:
    return "".join(output.get("text", "") for output in check.outputs).strip()


def is_finished_bar(output: NotebookNode) -> bool:
    return output.output_type == "display_data" and not any(output.data.values())


def failure(notebook: NotebookNode) -> str:
    """The cell that failed, and its error as the notebook shows it."""
    lines = []
    for cell in notebook.cells:
        for output in cell.get("outputs", []):
            if output.output_type == "error" and not lines:
                lines = ["this cell failed:", cell.source, *output.traceback]
    return COLOUR_CODE.sub("", "\n".join(lines))


def main(kernel: str, path: Path, save: bool, solutions: Path | None) -> str | None:
    """Return what went wrong, if anything did."""
    try:
        notebook = nbformat.read(path, as_version=4)
    except (ValueError, nbformat.ValidationError) as error:
        return f"{path} is not a notebook: {error}"
    own = list(notebook.cells)
    checks = [cell for cell in own if solutions and "check" in cell.metadata.get("tags", [])]
    again = [new_code_cell(check.source) for check in checks]
    if solutions:
        if not checks:
            return f"{path} has no cell with the tag 'check'. Add the tag, or leave out --solutions."
        notebook.cells += [new_code_cell(solutions.read_text(encoding="utf-8")), *again]
    client = NotebookClient(
        notebook,
        kernel_name=kernel,
        record_timing=False,
        coalesce_streams=True,
        startup_timeout=120,
        resources={"metadata": {"path": str(path.parent)}},
    )
    try:
        client.execute()
    except CellExecutionError:
        return f"{path}: {failure(notebook)}"
    except RuntimeError as error:  # a dead kernel
        return f"{path}: {error}"
    for number, check in enumerate(checks):
        before, after = verdict(check), verdict(again[number])
        if (before, after) != ("Not solved yet.", "Solved."):
            return f"{path}: exercise {number + 1} says '{before}' as it stands, and '{after}' with its solution."
    if save:
        notebook.cells = own
        for cell in own:
            if cell.cell_type == "code":
                cell.outputs = [output for output in cell.outputs if not is_finished_bar(output)]
        partial = path.with_name(f".{path.name}.tmp")
        nbformat.write(notebook, partial)
        os.replace(partial, path)
    return None


if __name__ == "__main__":
    sys.exit(main(sys.argv[1], Path(sys.argv[2]), sys.argv[3] == "save", next(map(Path, sys.argv[4:]), None)))
