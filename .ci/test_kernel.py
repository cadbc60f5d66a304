"""What only a running kernel can show: displays, errors, progress and the stop button."""

import tempfile
import unittest
from pathlib import Path

from jupyter_client.manager import start_new_kernel

from notebooks import KERNEL, LONGEST_CELL_SECONDS, ROOT


class Kernel(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.folder = Path(cls.enterClassContext(tempfile.TemporaryDirectory()))
        cls.manager, cls.client = start_new_kernel(kernel_name=KERNEL, cwd=cls.folder)
        cls.addClassCleanup(cls.manager.shutdown_kernel, now=True)
        cls.addClassCleanup(cls.client.stop_channels)

    def setUp(self):
        self.run_cell('var soup = Pps.preset("primordial-soup").start();')

    def run_cell(self, code, stop_at_progress=False):
        """The contents of the cell's messages, by their type."""
        messages = {}

        def collect(message):
            kind = message["msg_type"]
            if stop_at_progress and kind == "display_data" and kind not in messages:
                self.manager.interrupt_kernel()
            messages.setdefault(kind, []).append(message["content"])

        self.client.execute_interactive(
            code, output_hook=collect, timeout=LONGEST_CELL_SECONDS
        )
        return messages

    def shown(self, code):
        messages = self.run_cell(code)
        self.assertNotIn("error", messages)
        self.assertNotIn("stream", messages)
        return messages["execute_result"][0]["data"]

    def stop(self, code):
        messages = self.run_cell(code, stop_at_progress=True)
        self.assertIn(" left", messages["display_data"][0]["data"]["text/plain"])
        self.assertIn("error", messages)
        working = """
            Thread.sleep(1000);
            Thread.getAllStackTraces().entrySet().stream()
                .filter(entry -> entry.getKey().getState() == Thread.State.RUNNABLE)
                .flatMap(entry -> Arrays.stream(entry.getValue()))
                .anyMatch(frame -> frame.getClassName().startsWith("animalcule."))"""
        self.assertEqual(self.shown(working)["text/plain"], "false")

    def test_runs_the_vector_kernel(self):
        self.assertEqual(self.shown("soup.kernel()")["text/plain"], "VECTOR")

    def test_values_show_themselves(self):
        for code, mime in [
            ("soup", "image/png"),
            ("grid(picture(soup), soup.explain(0))", "image/png"),
            ('histogram(soup.particles(), "x")', "image/png"),
            (
                'org.knowm.xchart.QuickChart.getChart("t", "x", "y", "s", new double[] {1, 2}, new double[] {1, 2})',
                "image/png",
            ),
            ("soup.particles()", "text/html"),
            ('soup.particles().column("x")', "text/html"),
            ('Pps.preset("liquid")', "text/html"),
            ("animate(soup).frames(3)", "text/html"),
        ]:
            with self.subTest(code):
                self.assertIn(mime, self.shown(code))
        self.assertEqual(self.shown("soup.steps()")["text/plain"], "0")

    def test_display_works_inside_a_cell(self):
        messages = self.run_cell("for (int i = 0; i < 2; i++) display(soup.step());")
        self.assertEqual(len(messages["display_data"]), 2)
        self.assertIn("image/png", messages["display_data"][1]["data"])

    def test_an_error_while_showing_is_reported_and_survived(self):
        messages = self.run_cell(
            '(Figure) widest -> { throw new AssertionError("oh"); }'
        )
        self.assertIn("oh", messages["error"][0]["evalue"])
        self.assertEqual(self.shown("1 + 1")["text/plain"], "2")

    def test_a_mistake_is_reported_once(self):
        messages = self.run_cell('soup.set("radius", 0)')
        self.assertIn("radius must be", messages["error"][0]["evalue"])
        self.assertNotIn("stream", messages)

    def test_an_error_is_a_sentence_with_no_frames(self):
        for code, sentence in [
            ('Pps.preset("liqiud")', 'Unknown preset "liqiud". Did you mean liquid?'),
            ('soup.particles().column("z")', "Column z does not exist"),
            ('var none = Pps.preset("nope").start();', "Unknown preset"),
            ('print("hello")', "System.out.println"),
            ("soup.dropCel(1, 1)", "Did you mean dropCell?"),
            ('Pps.preset("liquid").step(1)', "after .start()"),
            ("Pps gone; gone.step()", "gone has no value"),
            ("int f(int[] a) {\nreturn a[3]; } f(new int[1])", "on line 2 of f."),
            ('animate(OwnModel.named("a").rule(me -> me.get("b")).start())', "trait"),
        ]:
            with self.subTest(code):
                shown = "\n".join(self.run_cell(code)["error"][0]["traceback"])
                self.assertIn(sentence, shown)
                self.assertNotRegex(shown, r"\tat |animalcule\.|do_it")

    def test_a_forgotten_call_is_named(self):
        for code, advice in [
            ('picture(Pps.preset("liquid"))', "Add .start()"),
            ('observe(Pps.preset("liquid"), 5)', "Add .start()"),
            ('OwnModel.named("a").rule(me -> {}).wind(1)', '.set("wind", value)'),
            ("sweep(soup)", "without .start()"),
            ('lines(sweep(Pps.preset("liquid")), "x", "y")', "Add .run()"),
        ]:
            with self.subTest(code):
                shown = "\n".join(self.run_cell(code)["error"][0]["traceback"])
                self.assertIn(advice, shown)

    def test_ijavas_own_helpers_are_there(self):
        messages = self.run_cell('printf("%d", new ArrayList<>(List.of(7)).get(0))')
        self.assertEqual(messages["stream"][0]["text"], "7")

    def test_an_untouched_ijava_loads_the_jar_and_gets_the_same_bits(self):
        run = 'Pps.preset("primordial-soup").start().step(50)'
        expected = self.shown(f"{run}.hash()")
        manager, self.client = start_new_kernel(kernel_name="java", cwd=self.folder)
        self.addCleanup(manager.shutdown_kernel, now=True)
        self.addCleanup(self.client.stop_channels)
        self.run_cell(f'%jars "{ROOT}/toolkit/target/animalcule.jar"')
        self.assertNotIn("error", self.run_cell("animalcule.notebook.Lab.setUp();"))
        self.assertEqual(self.shown(f"{run}.hash()"), expected)
        self.assertEqual(self.shown(f"{run}.kernel()")["text/plain"], "SCALAR")
        self.assertIn("image/png", self.shown(f"grid(picture({run}).size(99, 99))"))
        self.assertIn("image/png", self.shown(f'histogram({run}.particles(), "x")'))
        self.assertIn(
            "application/vnd.jupyter.widget-view+json", self.shown(f"live({run})")
        )

    def test_stop_leaves_a_whole_step(self):
        self.stop("soup.step(Long.MAX_VALUE)")
        same = 'soup.hash().equals(Pps.preset("primordial-soup").start().step(soup.steps()).hash())'
        self.assertEqual(self.shown(same)["text/plain"], "true")

    def test_stop_keeps_finished_rows(self):
        self.stop("Table kept = observe(soup, Long.MAX_VALUE, every(1));")
        complete = "kept.rowCount() > 0 && kept.rowCount() >= soup.steps() - 1"
        self.assertEqual(self.shown(complete)["text/plain"], "true")

    def test_stop_keeps_a_sweeps_finished_runs(self):
        self.stop(
            'Table runs = sweep(Pps.preset("liquid")).seeds(99_999).steps(9).run();'
        )
        self.assertIn(" of 99,999 runs", self.shown("runs.name()")["text/plain"])

    def test_stop_reaches_an_animation_that_is_showing_itself(self):
        self.stop("animate(soup).frames(100_000)")

    def test_stop_leaves_no_half_written_export(self):
        self.stop('animate(soup).frames(100_000).save("long.gif")')
        self.assertEqual(list(self.folder.iterdir()), [])
