// The live view and the videos, end to end: a real kernel, JupyterLab and Chromium.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, before, beforeEach, describe, it } from "node:test";
import { eventually, startJupyter } from "./jupyter.js";

const SOUP = 'var soup = Pps.preset("primordial-soup").start();\nlive(soup)';
const NO_LIVE_THREAD =
  'Thread.getAllStackTraces().keySet().stream().noneMatch(t -> t.getName().equals("animalcule-live"))';

let jupyter;
before(async () => (jupyter = await startJupyter()));
after(() => jupyter.stop());

describe("a live view", () => {
  let notebook, page, view, stage;

  before(async () => {
    notebook = await jupyter.open("live.ipynb", [SOUP], {
      hasTouch: true,
      permissions: ["clipboard-read", "clipboard-write"],
    });
    ({ page, view } = notebook);
    stage = view.getByRole("application");
  });

  beforeEach(async () => {
    await page.mouse.move(0, 0);
    await notebook.runCell(0);
    await eventually(async () => (await notebook.shownStep()) === 0);
  });

  /** The pixel of a point of the 200×150 world. */
  async function pixelOf(x, y) {
    const box = await stage.boundingBox();
    return [box.x + (x / 200) * box.width, box.y + (y / 150) * box.height];
  }

  async function emptyWorld() {
    await notebook.java("soup.erase(0, 0, 1000); 0");

    await eventually(async () => (await view.locator(".al-summary").textContent()).startsWith("0 particles"));
  }

  const tool = (name) => view.getByRole("radio", { name, exact: true }).check();
  const unfold = (name) => view.locator("summary", { hasText: name }).click();

  async function download(name) {
    const [file] = await Promise.all([page.waitForEvent("download"), notebook.button(name).click()]);
    return readFileSync(await file.path());
  }

  it("starts paused, plays, and takes the steps of a plain run", async () => {
    await notebook.button("Step").click();
    await eventually(async () => (await notebook.shownStep()) === 1);
    await view.getByRole("radio", { name: "Max" }).check();
    await notebook.button("Play").click();
    await eventually(async () => (await notebook.shownStep()) > 500);
    await notebook.java("soup.step(300); 0");
    await notebook.button("Pause").click();
    await view.getByText("Paused at step").waitFor();
    assert.equal(await notebook.java("soup.steps()"), String(await notebook.shownStep()));
    assert.equal(
      await notebook.java("soup.hash()"),
      await notebook.java('Pps.preset("primordial-soup").start().step(soup.steps()).hash()'),
    );
  });

  it("paints a particle where it is, in its color", async () => {
    await emptyWorld();
    await notebook.java("soup.add(150, 30, 0); 0");
    const color = () =>
      stage
        .locator("canvas")
        .evaluate((canvas) => [
          ...canvas.getContext("2d").getImageData(0.75 * canvas.width, 0.2 * canvas.height, 1, 1).data,
        ]);
    await eventually(async () => (await color())[3] > 200);
    (await color()).slice(0, 3).forEach((level, i) => assert.ok(Math.abs(level - [0x3f, 0xb9, 0x50][i]) <= 2));
  });

  it("sets the Java object from a slider or a field, and shows what a cell sets", async () => {
    await view.getByRole("slider", { name: "Beta" }).fill("-10");
    await notebook.until('soup.settings().toMap().get("beta").equals(-10.0)');
    const radius = view.getByRole("spinbutton", { name: "Radius units", exact: true });
    await radius.fill("-1");
    await radius.press("Enter");
    await view.getByRole("alert").getByText("radius must be a number from").waitFor();
    await eventually(async () => (await radius.inputValue()) === "5");
    await notebook.java('soup.set("radius", 7); 0');
    await eventually(async () => (await radius.inputValue()) === "7");
  });

  it("restarts the same object from a preset, a seed or its defaults", async () => {
    await view.getByLabel("Preset").selectOption("crowded-soup");
    await notebook.until("soup.count() == 3600");
    await view.getByLabel("Seed", { exact: true }).fill("9007199254740993");
    await page.keyboard.press("Enter");
    await notebook.until('soup.hash().equals(Pps.preset("crowded-soup").seed(9007199254740993L).start().hash())');
    await notebook.button("Random seed").click();
    await notebook.until("soup.seed() < 1_000_000");
    await notebook.button("Reset all options").click();
    await notebook.until("soup.seed() == 1");
  });

  it("drops, copies, pastes and erases by mouse, and adds by touch", async () => {
    await emptyWorld();
    await tool("Drop a cell");
    await page.mouse.click(...(await pixelOf(50, 40)));
    await notebook.until('soup.count() == 41 && Math.abs(soup.structures().row(0).getDouble("x") - 50) < 1');
    await tool("Copy");
    await page.mouse.click(...(await pixelOf(50, 40)));
    await page.mouse.click(...(await pixelOf(150, 100)));
    await notebook.until('soup.measure("cells") == 2');
    await tool("Add");
    await page.mouse.click(...(await pixelOf(50, 40)), { button: "right" });
    await notebook.until("soup.count() == 41");
    await page.touchscreen.tap(...(await pixelOf(20, 120)));
    await notebook.until("soup.count() > 41");
  });

  it("zooms, pans, and follows a cell", async () => {
    await emptyWorld();
    await notebook.java("soup.dropCell(50, 40); 0");
    await page.mouse.move(...(await pixelOf(50, 40)));
    await page.mouse.down();
    await page.mouse.move(...(await pixelOf(130, 100)), { steps: 4 });
    await page.mouse.up();
    await page.mouse.click(...(await pixelOf(130, 100)));
    await view.locator(".al-sight").getByText("Following: Cell").waitFor();
    for (let i = 0; i < 6; i++) await notebook.button("Zoom in").click();
    await notebook.button("32×").waitFor();
    await tool("Erase");
    await page.mouse.click(...(await pixelOf(10, 10)));
    await view.getByText("What you followed is gone").waitFor();
  });

  it("works by keyboard alone, and keeps its keys from the notebook", async () => {
    await emptyWorld();
    await notebook.button("Play").focus();
    const press = async (...keys) => {
      for (const key of keys) await page.keyboard.press(key);
    };
    await press("Tab", "Enter");
    await notebook.until("soup.steps() == 1");
    await press("Tab", "Tab", "Tab", "Tab", "Tab", "Tab");
    assert.ok(await stage.evaluate((element) => element === document.activeElement));
    await view.getByRole("slider", { name: "Beta" }).focus();
    await press("ArrowRight", "x");
    await notebook.until('soup.settings().toMap().get("beta").equals(18.0)');
    await view.getByRole("radio", { name: "Look" }).focus();
    await press("ArrowRight", "ArrowRight", "ArrowRight");
    await stage.focus();
    await press("Shift+ArrowLeft", "Shift+ArrowLeft", "Enter");
    await notebook.until('soup.count() == 41 && soup.structures().row(0).getDouble("x") < 90');
    await press("Delete", "a", "b", "x");
    await notebook.until("soup.count() == 0");
    await press("p");
    await notebook.until("soup.steps() > 1");
    assert.equal(await page.locator(".jp-Notebook .jp-Cell").count(), 1);
  });

  it("has a name for every control", async () => {
    for (const name of ["Start", "Appearance", "Files and code"]) await unfold(name);
    const outline = await view.ariaSnapshot();
    assert.match(outline, /slider "Density"/);
    assert.doesNotMatch(outline, /- (button|slider|spinbutton|combobox|checkbox|radio|textbox|img)(?! ")\b/);
  });

  it("downloads a frame, an animation and a project, and opens one", async () => {
    await unfold("Files and code");
    assert.equal((await download("Download frame")).toString("latin1", 1, 4), "PNG");
    await view.getByLabel("Frames", { exact: true }).fill("3");
    await view.getByLabel("Format").selectOption("webm");
    assert.ok((await download("Download animation")).includes("V_VP8"));
    await notebook.java("soup.step(7); 0");
    const [hash, project] = [await notebook.java("soup.hash()"), await download("Download project")];
    await notebook.java("soup.step(7); 0");
    const open = (name, buffer) =>
      view.locator("input[type=file]").setInputFiles({ name, mimeType: "application/json", buffer });
    await open("<img src=x>.json", project.subarray(0, 500));
    await view.getByRole("alert").getByText("<img src=x>.json: The file is cut short").waitFor();
    assert.equal(await notebook.java("soup.steps()"), "14");
    // Padded to more than one message can hold.
    writeFileSync(join(jupyter.folder, "large.json"), Buffer.concat([Buffer.alloc(12_000_000, " "), project]));
    await view.locator("input[type=file]").setInputFiles(join(jupyter.folder, "large.json"));
    await notebook.until(`soup.hash().equals("${hash}")`);
  });

  it("copies code that makes the same world", async () => {
    await unfold("Start");
    await view.getByRole("slider", { name: "Density" }).fill("0.05");
    await view.getByLabel("Order").selectOption("random");
    await unfold("Files and code");
    await view.getByText('.set("order", "random")').waitFor();
    await notebook.button("Copy as code").click();
    await view.getByText("Copied the code.").waitFor();
    await notebook.java(`${await page.evaluate(() => navigator.clipboard.readText())}; 0`);
    assert.equal(await notebook.java("world.count()"), "1500");
    assert.equal(await notebook.java("world.step(5).hash()"), await notebook.java("soup.step(5).hash()"));
  });

  it("stops when its cell is rerun or cleared", async () => {
    for (const end of [() => notebook.runCell(0), () => notebook.command("notebook:clear-all-cell-outputs")]) {
      await notebook.button("Play").click();
      await notebook.until("soup.steps() > 0");
      await notebook.java("var played = soup; 0");
      await end();
      await eventually(async () => {
        const before = await notebook.java("played.steps()");
        await page.waitForTimeout(500);
        return before === (await notebook.java("played.steps()"));
      });
    }
    await notebook.until(NO_LIVE_THREAD);
  });

  it("survives a reload, and leaves a still picture once its kernel is gone", async () => {
    const still = page.locator(".animalcule-still img");
    assert.equal(await still.isVisible(), false);
    await notebook.button("Play").click();
    await notebook.command("docmanager:save");
    await page.reload();
    await notebook.ready();
    const step = await eventually(() => notebook.shownStep());
    await eventually(async () => (await notebook.shownStep()) > step);
    await view.getByRole("slider", { name: "Beta" }).fill("3");
    await notebook.until('soup.settings().toMap().get("beta").equals(3.0)');

    await page.evaluate(() => window.jupyterapp.shell.currentWidget.sessionContext.restartKernel());
    await notebook.button("Step").click();
    await view.getByText("kernel has stopped").waitFor();
    await notebook.button("Step").click();
    assert.ok(await view.getByText("kernel has stopped").isVisible());
    await page.reload();
    await notebook.ready();
    await still.waitFor();
    await page.getByText("model not found").waitFor({ state: "attached" });
    assert.equal(await page.getByText("model not found").isVisible(), false);
  });

  after(async () => {
    await page.close();
    assert.deepEqual(
      notebook.errors.filter((message) => !message.includes("debugger")),
      [],
    );
  });
});

describe("a live view of Particle Life", () => {
  const NAME = "<img src=x onerror=alert(1)>";
  let notebook, page, view;

  before(async () => {
    const start = 'var world = ParticleLife.preset("chase-ring").species(2).count(0).start();\nlive(world)';
    notebook = await jupyter.open("life.ipynb", [start], { permissions: ["clipboard-read", "clipboard-write"] });
    ({ page, view } = notebook);
  });
  beforeEach(async () => {
    await notebook.runCell(0);
    await eventually(async () => (await notebook.shownStep()) === 0);
  });
  after(() => page.close());

  async function useByKey(tool, ...keys) {
    await view.getByRole("radio", { name: tool, exact: true }).check();
    await view.getByRole("application").focus();
    for (const key of keys) await page.keyboard.press(key);
  }

  it("edits, pastes and copies the matrix, whose names stay text", async () => {
    await view.getByLabel("teal to amber").fill("-0.25");
    await page.keyboard.press("Enter");
    await notebook.until("world.matrix().get(0, 1) == -0.25");
    const cells = `\tfox\t${NAME}\nfox\t1\t0.5\n${NAME}\t0\t-1\n`;
    await page.evaluate((text) => navigator.clipboard.writeText(text), cells);
    await page.keyboard.press("ControlOrMeta+v");
    await eventually(async () => (await view.getByLabel(`fox to ${NAME}`).inputValue()) === "0.5");
    assert.equal(await view.locator('img[src="x"]').count(), 0);
    await page.evaluate(() => navigator.clipboard.writeText(""));
    await notebook.button("Copy matrix").click();
    assert.equal(await eventually(() => page.evaluate(() => navigator.clipboard.readText())), cells);
  });

  it("adds, attracts and erases by keyboard, and says so in its tables", async () => {
    await useByKey("Add", ...Array(6).fill("Shift+ArrowLeft"), "ArrowUp", "Enter");
    await view.getByRole("row", { name: "left 12 12 0", exact: true }).waitFor();
    await useByKey("Attractor", "Space");
    await notebook.until('world.summary().contains("attractor is on")');
    await page.keyboard.press("Escape");
    await notebook.until('!world.summary().contains("attractor")');
    await useByKey("Erase", "Enter");
    await notebook.until("world.count() == 0");
  });

  it("pauses at a runaway, and goes on with a lower force", async () => {
    await notebook.java('world.add("teal", 9, 9, 5, 12).set("force", 1e7); 0');
    await notebook.button("Play").click();
    await view.getByRole("alert").getByText("Step 1 was refused").waitFor();
    await view.getByRole("slider", { name: "Force" }).fill("100");
    await notebook.button("Play").click();
    await notebook.until("world.steps() > 1");
  });

  it("reopens the latest sandbox, paused, after the kernel restarts", async () => {
    await useByKey("Add", "Enter", "Enter", "Enter");
    await notebook.until("world.count() == 36 && lastSandbox().hash().equals(world.hash())");
    const hash = await notebook.java("world.hash()");
    await page.evaluate(() => window.jupyterapp.shell.currentWidget.sessionContext.restartKernel());
    await notebook.ready();
    await notebook.runCell(0);
    await view.locator("summary", { hasText: "Files and code" }).click();
    await notebook.button("Reopen last sandbox").click();
    await notebook.until(`world.hash().equals("${hash}")`);
    await notebook.button("Play").waitFor();
  });
});

describe("a live view of a slime mold", () => {
  let notebook, page, view;

  before(async () => {
    notebook = await jupyter.open("mold.ipynb", [
      'var mold = Physarum.preset("branching").count(0).start().paintTrail("teal", (x, y) -> x < 50 && y < 100 ? 1 : 0);\nlive(mold).set("colors", "gray")',
    ]);
    ({ page, view } = notebook);
    await notebook.runCell(0);
    await eventually(async () => (await notebook.shownStep()) === 0);
  });
  after(() => page.close());

  const isBright = (across, down) =>
    view
      .getByRole("application")
      .locator("canvas")
      .first()
      .evaluate(
        (canvas, [across, down]) =>
          canvas.getContext("2d").getImageData(across * canvas.width, down * canvas.height, 1, 1).data[0] > 200,
        [across, down],
      );

  it("paints the trail where it is", async () => {
    await eventually(() => isBright(0.23, 0.48));
    assert.deepEqual(
      [await isBright(0.27, 0.48), await isBright(0.23, 0.52), await isBright(0.98, 0.02)],
      [false, false, false],
    );
  });

  it("takes food, walls, repellent and agents, and erases them", async () => {
    const use = async (tool) => {
      await view.getByRole("radio", { name: tool, exact: true }).check();
      await view.getByRole("application").focus();
      await page.keyboard.press("Enter");
    };
    const legend = "mold.scene(Look.of(mold.model())).legend().toString()";
    await use("Agents");
    await notebook.until("mold.count() > 0");
    await use("Food");
    await use("Repellent");
    await use("Wall");
    await notebook.until(`mold.count() < 2 && ${legend}.matches(".*food.*wall.*repels.*")`);
    await use("Erase");
    await notebook.until(`!${legend}.matches(".*(food|wall).*")`);
    assert.deepEqual(
      notebook.errors.filter((message) => !message.includes("debugger")),
      [],
    );
  });

  it("folds a lone species' matrix away, and shows that of two", async () => {
    const pattern = view.getByRole("combobox", { name: "Pattern" });
    assert.equal(await pattern.isVisible(), false);
    await view.getByLabel("Preset").selectOption("coral");
    await pattern.waitFor();
  });
});

describe("a live view of PRIMORDIA", () => {
  it("releases founders, follows one in words, and tells of kills", async () => {
    const name = "<img src=x onerror=alert(1)>";
    const notebook = await jupyter.open("pool.ipynb", [
      `var pool = Primordia.preset("calm").empty().start().release(Genome.of("${name}", 20).jaw(1), 1, 256, 256, 0);\nlive(pool)`,
    ]);
    const { page, view } = notebook;
    await notebook.runCell(0);
    await eventually(async () => (await notebook.shownStep()) === 0);
    await view.getByRole("application").focus();
    await page.keyboard.press("Enter");
    await view.locator(".al-sight").getByText(`Following: ${name} no. 1`).waitFor();
    await view.locator(".al-sight").getByText("to stay").waitFor();
    await view.getByRole("radio", { name: "Release", exact: true }).check();
    await view.getByLabel("Kind to add").selectOption("Grazer");
    await view.getByRole("application").focus();
    await page.keyboard.press("Enter");
    await view.getByRole("row", { name: /^2 Grazer 10 / }).waitFor();
    await notebook.java('pool.release(Genome.of("Crumb", 2), 1, 277, 256, 0).step(40); 0');
    await view.getByRole("cell", { name: `${name} kills Crumb` }).waitFor();
    assert.equal(await view.locator('img[src="x"]').count(), 0);
    await page.close();
  });
});

describe("a live view of a model of one's own", () => {
  it("has its sliders and measurements, and reopens its project", async () => {
    const notebook = await jupyter.open("own.ipynb", [
      `var drifters = OwnModel.named("drifters").parameter("wind", 0, 2, 0, "Units a step")
          .measure("east", "The mean x", all -> all.mean(one -> one.x())).rule(me -> me.move(me.get("wind"), 0));
      var world = drifters.start();
      live(world)`,
    ]);
    const { page, view } = notebook;
    await notebook.runCell(0);
    await view.getByText("east").first().waitFor();
    await notebook.java(`save(world, "start.json"); 0`);
    await view.getByRole("slider", { name: "Wind" }).fill("1");
    await notebook.button("Step").click();
    await notebook.until(`world.hash().equals(drifters.set("wind", 1).start().step().hash())`);
    await view.locator("input[type=file]").setInputFiles(join(jupyter.folder, "start.json"));
    await notebook.until("world.steps() == 0");
    await page.close();
  });
});

describe("a live view of a match", () => {
  it("shows the scoreboard as the match goes on, and cannot change it", async () => {
    const notebook = await jupyter.open("match.ipynb", [
      'var match = arena(Primordia.preset("calm")).player("<b>bot", Strategy.bot("grazer")).openSeats(1).serve(0);\nlive(match)',
    ]);
    const { page, view } = notebook;
    await notebook.runCell(0);
    await view.getByRole("cell", { name: "<b>bot" }).waitFor();
    assert.equal(await notebook.button("Play").count(), 0);
    await notebook.java('match.join("guest").call("end_turn", Map.of()); 0');
    await view.getByRole("cell", { name: "guest" }).waitFor();
    await view.getByText("Scoreboard at tick 500").waitFor();
    await view.getByRole("application").press("p");
    await view.getByRole("alert").getByText("can only be watched").waitFor();
    assert.equal(await notebook.shownStep(), 500);
    await page.close();
  });
});

describe("a video in a notebook", () => {
  for (const format of ["mp4", "webm"]) {
    it(`plays and seeks as ${format}, in true colors`, async () => {
      const film = `animate(world).frames(50).stepsPerFrame(1).size(801, 601).particleSize(40).background("#202020").colors("#e69f00").format("${format}")`;
      const notebook = await jupyter.open(`${format}.ipynb`, [
        `var world = Pps.preset("liquid").empty().alpha(0).speed(3).start().add(20, 75, 0);\n${film}`,
      ]);
      await notebook.runCell(0);
      const seen = await notebook.page.locator("video").evaluate(async (video) => {
        await video.play();
        video.pause();
        video.currentTime = 1.62;
        await new Promise((resolve) => video.addEventListener("seeked", resolve));
        const pen = new OffscreenCanvas(video.videoWidth, video.videoHeight).getContext("2d");
        pen.drawImage(video, 0, 0);
        // In frame 41 the disc is at x = 143, four pixels to the unit.
        return {
          duration: video.duration,
          disc: [...pen.getImageData(572, 300, 1, 1).data],
          paper: [...pen.getImageData(92, 300, 1, 1).data],
        };
      });
      assert.equal(seen.duration, 2);
      [...seen.disc, ...seen.paper].forEach((level, i) =>
        assert.ok(Math.abs(level - [0xe6, 0x9f, 0, 255, 0x20, 0x20, 0x20, 255][i]) <= 6, JSON.stringify(seen)),
      );
      await notebook.page.close();
    });
  }
});
