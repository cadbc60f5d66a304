"""Every lesson runs from top to bottom, and its committed outputs are today's."""

import re
import shutil
import tempfile
import unittest
from pathlib import Path

import nbformat

from notebooks import KERNEL, LESSONS, ROOT, execute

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


class Lessons(unittest.TestCase):
    def test_each_gives_its_committed_results(self):
        self.assertTrue(LESSONS)
        for path in LESSONS:
            with self.subTest(path.name), tempfile.TemporaryDirectory() as scratch:
                committed = nbformat.read(path, 4)
                self.assertEqual(committed.metadata.kernelspec.name, KERNEL)
                self.assertLessEqual(path.stat().st_size, LARGEST_BYTES)
                folder = shutil.copytree(path.parent, Path(scratch, "my lessons"))
                fresh = execute(nbformat.read(path, 4), folder)
                self.assertEqual(results(fresh), results(committed))

    def test_the_manuals_samples_run(self):
        for page in [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]:
            samples = re.findall(
                r"```java\n(.*?)```", page.read_text("utf-8"), re.DOTALL
            )
            cells = [nbformat.v4.new_code_cell(sample) for sample in samples]
            if cells:
                with self.subTest(page.name), tempfile.TemporaryDirectory() as scratch:
                    ran = execute(nbformat.v4.new_notebook(cells=cells), scratch)
                    self.assertTrue(any(results(ran)))
