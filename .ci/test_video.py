"""The animations, as FFmpeg decodes them."""

import json
import os
import subprocess
import tempfile
import unittest
from pathlib import Path

from notebooks import ROOT

FFMPEG = Path(os.environ.get("FFMPEG_FOLDER", ROOT / ".lab/tools/bin"))
VIDEOS = ["mp4", "webm"]


def run(*command, **options):
    done = subprocess.run(command, capture_output=True, check=False, **options)
    assert done.returncode == 0, done.stderr
    return done


class Video(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))

    def film(self, name, options, **more):
        path = self.folder / name
        run(ROOT / "lab", "run", "pps", *options.split(), "--out", path, **more)
        return path

    def probe(self, path):
        """The width, height, frames and seconds. Any complaint of the decoder fails."""
        entries = "stream=width,height,nb_read_frames:format=duration"
        options = f"-v warning -count_frames -of json -show_entries {entries}"
        done = run(FFMPEG / "ffprobe", *options.split(), path)
        self.assertEqual(done.stderr, b"")
        found = json.loads(done.stdout)
        stream, seconds = found["streams"][0], float(found["format"]["duration"])
        return stream["width"], stream["height"], int(stream["nb_read_frames"]), seconds

    def pixels(self, path, seconds=0):
        options = "-v error -frames:v 1 -sws_flags accurate_rnd+full_chroma_int -f rawvideo -pix_fmt rgb24 -"
        return run(
            FFMPEG / "ffmpeg", "-ss", str(seconds), "-i", path, *options.split()
        ).stdout

    def test_any_size_plays(self):
        for width, height in [(800, 600), (801, 601), (1, 1), (1600, 9)]:
            for ending in VIDEOS:
                with self.subTest(ending, width=width):
                    options = f"--steps 5 --every 1 --size {width}x{height}"
                    odd = 1 if ending == "mp4" else 0
                    self.assertEqual(
                        self.probe(self.film(f"a.{ending}", options)),
                        (width + width % 2 * odd, height + height % 2 * odd, 5, 0.2),
                    )

    def test_a_frame_sought_is_close_to_the_picture(self):
        look = "--every 2 --set background=#202020 --set trails=0.8 --set density=0.01 --set alpha=3"
        exact = self.pixels(self.film("a.png", f"--steps 62 {look}"))
        for ending in ["gif", *VIDEOS]:
            with self.subTest(ending):
                film = self.film(f"a.{ending}", f"--steps 100 {look}")
                errors = [
                    sum(abs(a - b) for a, b in zip(exact, self.pixels(film, at)))
                    / len(exact)
                    for at in [1.2, 1.4]
                ]
                self.assertLess(errors[0], 2.5)
                self.assertGreater(errors[1], errors[0] + 1)

    def test_noise_overflows_no_buffer(self):
        noise = "--set width=400 --set height=400 --set density=0.3125 --set radius=1 --set colors=heading"
        for ending in VIDEOS:
            with self.subTest(ending):
                options = f"{noise} --steps 300 --every 1 --size 320x160"
                self.assertEqual(self.probe(self.film(f"a.{ending}", options))[2], 300)

    def test_a_long_film_fits_a_small_heap(self):
        small = {**os.environ, "JAVA_TOOL_OPTIONS": "-Xmx256m"}
        for ending in VIDEOS:
            with self.subTest(ending):
                film = self.film(f"a.{ending}", "--steps 3000 --every 1", env=small)
                self.assertGreater(film.stat().st_size, 256 << 20)
                self.assertEqual(len(self.pixels(film, 119.96)), 800 * 600 * 3)
