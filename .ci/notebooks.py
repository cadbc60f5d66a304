"""Runs notebooks in the real kernel, on one core with 2 GB as on Binder.

As a script, it refreshes the outputs of the notebooks that it is given.
"""

import os
import sys
from contextlib import contextmanager
from pathlib import Path

import nbformat
from nbclient import NotebookClient

ROOT = Path(__file__).resolve().parent.parent
LESSONS = sorted((ROOT / "notebooks").glob("*.ipynb"))
KERNEL = "animalcule"

# Only a guard against hanging. Speed is for the benchmarks.
LONGEST_CELL_SECONDS = 300


@contextmanager
def one_core():
    """Child processes inherit the restriction. Only Linux has it."""
    if not hasattr(os, "sched_setaffinity"):
        yield
        return
    cores = os.sched_getaffinity(0)
    os.sched_setaffinity(0, {min(cores)})
    try:
        yield
    finally:
        os.sched_setaffinity(0, cores)


def execute(notebook, folder):
    client = NotebookClient(
        notebook,
        kernel_name=KERNEL,
        timeout=LONGEST_CELL_SECONDS,
        record_timing=False,
        store_widget_state=False,
        resources={"metadata": {"path": str(folder)}},
    )
    with one_core():
        client.execute(env={**os.environ, "JAVA_TOOL_OPTIONS": "-XX:MaxRAM=2g"})
    for cell in notebook.cells:
        if cell.cell_type == "code":
            cell.outputs = [
                output for output in cell.outputs if not is_spent_progress_bar(output)
            ]
    return notebook


def is_spent_progress_bar(output):
    return output.output_type == "display_data" and not any(output.data.values())


if __name__ == "__main__":
    for path in map(Path, sys.argv[1:]):
        nbformat.write(execute(nbformat.read(path, 4), path.parent), path)
