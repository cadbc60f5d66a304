"""The ./lab script, and the files that Binder reads."""

import json
import os
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

from notebooks import ROOT


def lab(*arguments, script=ROOT / "lab", **options):
    return subprocess.run(
        [script, *arguments], capture_output=True, text=True, check=False, **options
    )


class Lab(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))

    def test_binder_has_the_same_environment(self):
        self.assertEqual(
            (ROOT / "binder/environment.yml").read_text(),
            (ROOT / "environment.yml").read_text(),
        )

    def test_a_run_prints_only_json_and_writes_where_it_was_called(self):
        run = lab("run", "pps", "--steps", "3", "--save", "a b.json", cwd=self.folder)
        self.assertEqual((run.returncode, run.stderr), (0, ""))
        self.assertEqual(json.loads(run.stdout)["kernel"], "vector")
        self.assertTrue((self.folder / "a b.json").is_file())

    def test_bad_input_exits_2_with_one_line(self):
        run = lab("run", "pps", "--steps", "3", "--set", "radius=0")
        self.assertEqual((run.returncode, run.stdout), (2, ""))
        self.assertRegex(run.stderr, r"\Aradius must be [^\n]*\n\Z")

    def test_without_conda_it_says_what_to_install(self):
        tools = self.folder / "bin"
        tools.mkdir()
        for tool in ["bash", "cksum", "dirname", "find", "ln", "mkdir", "rm", "sort"]:
            os.symlink(shutil.which(tool), tools / tool)
        shutil.copy(ROOT / "environment.yml", self.folder)
        run = lab(
            script=shutil.copy(ROOT / "lab", self.folder), env={"PATH": str(tools)}
        )
        self.assertEqual(run.returncode, 1)
        self.assertIn("Install micromamba", run.stderr)
