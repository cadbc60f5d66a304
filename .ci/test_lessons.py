"""Every lesson runs from top to bottom, and its committed outputs are today's."""

import re
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

import nbformat
from nbconvert import HTMLExporter

from notebooks import (
    KERNEL,
    LESSONS,
    ROOT,
    each_on_one_core,
    execute,
    hide_answers,
    solutions,
)

LARGEST_BYTES = 2_000_000


def results(notebook):
    """The text of each cell's outputs. Image sizes vary with the JDK's compressor."""
    return [
        [
            re.sub(
                r"\([\d.,]+ \w+\)$", "", output.get("data", {}).get("text/plain", "")
            )
            + output.get("text", "")
            for output in cell.outputs
        ]
        for cell in notebook.cells
        if cell.cell_type == "code"
    ]


def pictures(notebook):
    """The base64 of each image and film among the outputs."""
    for cell in notebook.cells:
        for data in (output.get("data", {}) for output in cell.get("outputs", [])):
            yield from (data[kind] for kind in data if kind.startswith("image/"))
            yield from re.findall(r';base64,([^"]+)', data.get("text/html", ""))


def run_lesson(path):
    with tempfile.TemporaryDirectory() as scratch:
        folder = shutil.copytree(path.parent, Path(scratch, "my lessons"))
        return execute(nbformat.read(path, 4), folder)


def samples(page):
    return re.findall(r"```java\n(.*?)```", page.read_text("utf-8"), re.DOTALL)


def run_samples(page):
    cells = [nbformat.v4.new_code_cell(sample) for sample in samples(page)]
    with tempfile.TemporaryDirectory() as scratch:
        return execute(nbformat.v4.new_notebook(cells=cells), scratch)


class Lessons(unittest.TestCase):
    def test_each_gives_its_committed_results_and_solves_its_exercises(self):
        self.assertTrue(LESSONS)
        for path, run in zip(LESSONS, each_on_one_core(run_lesson, LESSONS)):
            with self.subTest(path.name):
                fresh = run.result()
                for solution in solutions(fresh):
                    self.assertTrue(solution.outputs, solution.source)
                committed = nbformat.read(path, 4)
                self.assertEqual(results(hide_answers(fresh)), results(committed))

    def test_each_has_aims_a_time_and_collapsed_solutions(self):
        for path in LESSONS:
            with self.subTest(path.name):
                lesson = nbformat.read(path, 4)
                self.assertEqual(lesson.metadata.kernelspec.name, KERNEL)
                self.assertLessEqual(path.stat().st_size, LARGEST_BYTES)
                self.assertRegex(lesson.cells[0].source, r"(?s)\*\*Aims.*\*\*Time")
                self.assertIn(len(solutions(lesson)), [3, 4, 5])
                for solution in solutions(lesson):
                    self.assertTrue(solution.metadata.jupyter.source_hidden)

    def test_each_exports_to_html_with_its_pictures_and_films(self):
        exporter = HTMLExporter()
        for path in LESSONS:
            with self.subTest(path.name):
                lesson = nbformat.read(path, 4)
                page, _ = exporter.from_notebook_node(lesson)
                kept = [picture.strip() in page for picture in pictures(lesson)]
                self.assertEqual(set(kept), {True})

    def test_the_manuals_command_makes_handouts_without_solutions(self):
        page = (ROOT / "docs/teaching.md").read_text("utf-8")
        command = re.search(r"```sh\n(.*?)```", page, re.DOTALL)[1]
        with tempfile.TemporaryDirectory() as scratch:
            Path(scratch, "notebooks").mkdir()
            shutil.copy(LESSONS[0], Path(scratch, "notebooks"))
            subprocess.run(["sh", "-c", command], cwd=scratch, check=True)
            handout = nbformat.read(Path(scratch, "handouts", LESSONS[0].name), 4)
        lesson = nbformat.read(LESSONS[0], 4)
        kept = [cell for cell in lesson.cells if cell not in solutions(lesson)]
        self.assertEqual(handout.cells, kept)

    def test_the_manuals_samples_run(self):
        pages = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
        pages = [page for page in pages if samples(page)]
        for page, run in zip(pages, each_on_one_core(run_samples, pages)):
            with self.subTest(page.name):
                self.assertTrue(any(results(run.result())))
