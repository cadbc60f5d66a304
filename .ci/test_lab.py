"""The ./lab script, and the files that Binder reads."""

import json
import os
import re
import shutil
import signal
import subprocess
import sys
import tempfile
import time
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

    def test_the_manuals_client_plays_a_match_that_replays(self):
        page = (ROOT / "docs/protocol.md").read_text("utf-8")
        client = re.search(r"```python\n(.*?)```", page, re.DOTALL)[1]
        genomes = (ROOT / "docs/genomes.md").read_text("utf-8")
        genome = re.search(r"```json\n(.*?)```", genomes, re.DOTALL)[1]
        (self.folder / "nibbler.json").write_text(genome)
        options = "--addr 127.0.0.1:0 --arena 1 --match-ticks 1500 --no-viewer --log m.jsonl --results r.json"
        with subprocess.Popen(
            [ROOT / "lab", "serve", *options.split()],
            cwd=self.folder,
            stderr=subprocess.PIPE,
            text=True,
        ) as server:
            try:
                self.assertIn("no web viewer", server.stderr.readline())
                port = re.search(r":(\d+)\.$", server.stderr.readline())[1]
                played = subprocess.check_output(
                    [sys.executable, "-c", client.replace("4343", port)],
                    cwd=self.folder,
                    text=True,
                )
                self.assertIn("'rank': 1", played)
                self.assertEqual(
                    lab("serve", "--addr", f"127.0.0.1:{port}").returncode, 1
                )
            finally:
                server.terminate()
        results = json.loads((self.folder / "r.json").read_text())
        self.assertGreater(results["standings"][0]["score"], 0)
        replay = lab("replay", "m.jsonl", cwd=self.folder)
        self.assertEqual(json.loads(replay.stdout)["hash"], results["hash"])

    def test_bad_input_exits_2_with_one_line(self):
        run = lab("run", "pps", "--steps", "3", "--set", "radius=0")
        self.assertEqual((run.returncode, run.stdout), (2, ""))
        self.assertRegex(run.stderr, r"\Aradius must be [^\n]*\n\Z")

    def test_a_sweep_that_is_stopped_or_killed_goes_on_to_the_same_table(self):
        (self.folder / "s.json").write_text('{"model":"pps","seeds":80,"steps":500}')
        table, results = self.folder / "t.csv", self.folder / "s.jsonl"
        table.write_text("earlier")
        results.touch()
        for stop in [signal.SIGTERM, signal.SIGKILL]:
            lines = results.read_text().count("\n")
            command = [ROOT / "lab", "sweep", "s.json", "--out", table]
            with subprocess.Popen(command, cwd=self.folder) as sweep:
                while results.read_text().count("\n") < lines + 3:
                    self.assertIsNone(sweep.poll())
                    time.sleep(0.01)
                sweep.send_signal(stop)
            self.assertEqual(table.read_text(), "earlier")
        resumed = lab("sweep", "s.json", cwd=self.folder)
        whole = lab("sweep", "s.json", "--results", "new.jsonl", cwd=self.folder)
        self.assertEqual(resumed.stdout, whole.stdout)
        self.assertEqual(results.read_text().count("\n"), 81)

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
