// Times the live view in Chromium, with the server and the kernel on one core: ./lab bench-live [SECONDS]
import { setTimeout as sleep } from "node:timers/promises";
import { eventually, startJupyter } from "./jupyter.js";

const SECONDS = Number(process.argv[2] ?? 20);
const STRETCH_SECONDS = 60;
const soup = (side) => `Pps.preset("primordial-soup").world(${side}, ${side})`;
const CASES = [
  { name: "5,000 particles", setup: soup(250), seconds: SECONDS },
  { name: "5,000, on 100 kB/s", setup: soup(250), link: { downloadThroughput: 100_000 } },
  { name: "50,000 particles", setup: soup(790.6) },
  { name: "1,000,000 particles", setup: soup(3535.5) },
  { name: "Particle Life, 5,000", setup: 'ParticleLife.preset("cells").world(1400, 1050).count(5000)' },
  { name: "Physarum, 6,000", setup: 'Physarum.preset("branching")' },
  { name: "Physarum, 480,000", setup: 'Physarum.preset("foam")' },
  { name: "Tubes, Tokyo", setup: 'Tubes.preset("tokyo")' },
  { name: "PRIMORDIA, 600", setup: 'Primordia.preset("drift")' },
];

/** Runs in the page: counts the frames that are painted, and keeps switching a control that only the kernel can apply. */
async function watch(seconds) {
  const view = document.querySelector(".animalcule-live");
  const pen = view.querySelector(".al-stage canvas").getContext("2d");
  const stage = view.querySelector(".al-stage");
  const control = view.querySelector("input[aria-description*=PNG]");
  let frames = 0;
  pen.clearRect = (...box) => (frames++, CanvasRenderingContext2D.prototype.clearRect.apply(pen, box));
  const delays = [];
  const started = performance.now();
  while (performance.now() - started < 1000 * seconds) {
    await new Promise((resolve) => setTimeout(resolve, 300 + 200 * Math.random()));
    const clear = stage.classList.contains("al-clear");
    const pressed = performance.now();
    control.click();
    while (stage.classList.contains("al-clear") === clear) await new Promise(requestAnimationFrame);
    delays.push(performance.now() - pressed);
  }
  delays.sort((a, b) => a - b);
  return {
    frames,
    seconds: (performance.now() - started) / 1000,
    median: delays[delays.length >> 1],
    late: delays[Math.floor(0.95 * delays.length)],
  };
}

const jupyter = await startJupyter({
  prefix: ["taskset", "--cpu-list", "0"],
  env: { JAVA_TOOL_OPTIONS: "-XX:MaxRAM=2g" },
});
const rows = [];
try {
  for (const [index, { name, setup, link, seconds = 20 }] of CASES.entries()) {
    const notebook = await jupyter.open(`${index}.ipynb`, [
      `var world = ${setup}.start();\nlive(world).speed(600).play()`,
    ]);
    const { page } = notebook;
    const tools = await page.context().newCDPSession(page);
    let bytes = 0;
    await tools.send("Network.enable");
    await tools.send("Network.emulateNetworkConditions", {
      offline: false,
      latency: 0,
      downloadThroughput: -1,
      uploadThroughput: -1,
      ...link,
    });
    tools.on("Network.webSocketFrameReceived", ({ response }) => (bytes += (response.payloadData.length * 3) / 4));
    await page.evaluate(() => window.jupyterapp.shell.currentWidget.sessionContext.session.kernel.reconnect());
    await notebook.runCell(0);
    await eventually(() => notebook.shownStep());
    await sleep(8000);
    for (let left = seconds; left > 0; left -= STRETCH_SECONDS) {
      const [firstStep, firstBytes] = [await notebook.shownStep(), bytes];
      const seen = await page.evaluate(watch, Math.min(left, STRETCH_SECONDS));
      const row = {
        case: name,
        "frames/s": seen.frames / seen.seconds,
        "steps/s": ((await notebook.shownStep()) - firstStep) / seen.seconds,
        "input ms": seen.median,
        "95% ms": seen.late,
        "kB/s": (bytes - firstBytes) / seen.seconds / 1000,
      };
      await tools.send("HeapProfiler.collectGarbage");
      row["page MB"] = (await tools.send("Runtime.getHeapUsage")).usedSize / 1e6;
      row["kernel MB"] =
        (await notebook.java("System.gc(); Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory()")) /
        1e6;
      rows.push(
        Object.fromEntries(
          Object.entries(row).map(([key, value]) => [key, key === "case" ? value : Number(value.toFixed(1))]),
        ),
      );
    }
    await page.evaluate(() => window.jupyterapp.shell.currentWidget.sessionContext.shutdown());
    await page.close();
  }
} finally {
  console.table(rows);
  await jupyter.stop();
}
