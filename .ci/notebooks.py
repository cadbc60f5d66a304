"""Runs notebooks in the real kernel, each on one core with 2 GB as on Binder.

As a script, it refreshes the outputs of the notebooks that it is given, and prints how long each took.
"""

import os
import queue
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import nbformat
from nbclient import NotebookClient

ROOT = Path(__file__).resolve().parent.parent
LESSONS = sorted((ROOT / "notebooks").glob("*.ipynb"))
KERNEL = "animalcule"

# Only a guard against hanging. Speed is for the benchmarks.
LONGEST_CELL_SECONDS = 300

# Each kernel may take 2 GB.
MOST_AT_ONCE = 2


def each_on_one_core(work, items):
    """A future of work(item) for each. A thread's children inherit its core; only Linux can pin one."""
    pins = hasattr(os, "sched_setaffinity")
    cores = queue.SimpleQueue()
    for core in sorted(os.sched_getaffinity(0))[:MOST_AT_ONCE] if pins else [None]:
        cores.put(core)

    def pin():
        if pins:
            os.sched_setaffinity(0, {cores.get()})

    with ThreadPoolExecutor(cores.qsize(), initializer=pin) as pool:
        return [pool.submit(work, item) for item in items]


def execute(notebook, folder):
    NotebookClient(
        notebook,
        kernel_name=KERNEL,
        timeout=LONGEST_CELL_SECONDS,
        record_timing=False,
        store_widget_state=False,
        resources={"metadata": {"path": str(folder)}},
    ).execute(env={**os.environ, "JAVA_TOOL_OPTIONS": "-XX:MaxRAM=2g"})
    for cell in notebook.cells:
        if cell.cell_type == "code":
            cell.outputs = [
                output for output in cell.outputs if not is_spent_progress_bar(output)
            ]
    return notebook


def is_spent_progress_bar(output):
    return output.output_type == "display_data" and not any(output.data.values())


def solutions(notebook):
    return [
        cell for cell in notebook.cells if "solution" in cell.metadata.get("tags", [])
    ]


def hide_answers(notebook):
    for cell in solutions(notebook):
        cell.outputs = []
        cell.execution_count = None
    return notebook


def refresh(path):
    started = time.monotonic()
    nbformat.write(hide_answers(execute(nbformat.read(path, 4), path.parent)), path)
    print(f"{path.name}: {time.monotonic() - started:.0f} s", flush=True)


if __name__ == "__main__":
    for refreshed in each_on_one_core(refresh, map(Path, sys.argv[1:])):
        refreshed.result()
