// A real JupyterLab on loopback, in a temporary folder, with Chromium looking at it.
import { spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "playwright-core";

// Only a guard against hanging. Speed is for the benchmarks.
const PATIENCE_MS = 60_000;

/** Waits until a test gives something true, and returns that. */
export async function eventually(test) {
  for (const end = Date.now() + PATIENCE_MS; Date.now() < end; await sleep(100)) {
    const result = await test();
    if (result) return result;
  }
  throw new Error(`Never true: ${test}`);
}

/** `prefix` is a command to start the server under, such as taskset. */
export async function startJupyter({ prefix = [], env = {} } = {}) {
  const folder = mkdtempSync(join(tmpdir(), "animalcule-"));
  const token = randomUUID();
  const [command, ...options] = [
    ...prefix,
    ...["python", "-m", "jupyterlab", "--no-browser", "--allow-root", "--expose-app-in-browser"],
    ...["--ServerApp.ip=127.0.0.1", "--ServerApp.port=0", `--ServerApp.root_dir=${folder}`],
    ...["--LabApp.news_url=None", "--LabApp.extension_manager=readonly"],
    "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
  ];
  const own = ["JUPYTER_CONFIG_DIR", "JUPYTER_DATA_DIR", "JUPYTER_RUNTIME_DIR"].map((name) => [
    name,
    join(folder, `.${name}`),
  ]);
  const server = spawn(command, options, {
    env: { ...process.env, ...Object.fromEntries(own), JUPYTER_TOKEN: token, ...env },
    stdio: ["ignore", "ignore", "pipe"],
  });
  const address = await new Promise((resolve, reject) => {
    let log = "";
    server.on("exit", () => reject(new Error(log)));
    createInterface(server.stderr).on("line", (line) => {
      log += `${line}\n`;
      const found = line.match(/http:\/\/127\.0\.0\.1:[1-9]\d*/);
      if (found) resolve(found[0]);
    });
  });
  const browser = await chromium.launch({
    executablePath: process.env.CHROMIUM,
    args: ["--disable-quic", "--disable-background-networking", "--disable-component-update", "--disable-sync"],
  });
  return {
    folder,
    async open(name, cells, contextOptions = {}) {
      writeFileSync(join(folder, name), JSON.stringify(notebookOf(cells)));
      const context = await browser.newContext({ viewport: { width: 1400, height: 1300 }, ...contextOptions });
      context.setDefaultTimeout(PATIENCE_MS);
      const notebook = new Notebook(await context.newPage());
      await notebook.page.goto(`${address}/lab/workspaces/${randomUUID()}/tree/${name}?token=${token}`);
      await notebook.ready();
      return notebook;
    },
    async stop() {
      await browser.close();
      server.kill();
      await once(server, "exit");
      rmSync(folder, { recursive: true });
    },
  };
}

function notebookOf(cells) {
  return {
    nbformat: 4,
    nbformat_minor: 4,
    metadata: { kernelspec: { name: "animalcule", display_name: "Java (Animalcule)" } },
    cells: cells.map((source) => ({ cell_type: "code", source, metadata: {}, outputs: [], execution_count: null })),
  };
}

class Notebook {
  errors = [];

  constructor(page) {
    this.page = page;
    this.view = page.locator(".animalcule-live");
    page.on("pageerror", (error) => this.errors.push(error.message));
  }

  async ready() {
    await this.page.waitForFunction(
      () => window.jupyterapp?.shell.currentWidget?.sessionContext?.session?.kernel?.status === "idle",
    );
    await this.page.locator("#jupyterlab-splash").waitFor({ state: "detached" });
  }

  command(name, options = {}) {
    return this.page.evaluate(
      ([name, options]) => window.jupyterapp.commands.execute(name, options).then(() => {}),
      [name, options],
    );
  }

  async runCell(index) {
    await this.page.evaluate((index) => (window.jupyterapp.shell.currentWidget.content.activeCellIndex = index), index);
    await this.command("notebook:run-cell");
  }

  /** The text of a Java snippet's value, in this notebook's kernel. */
  java(code) {
    return this.page.evaluate(async (code) => {
      const request = window.jupyterapp.shell.currentWidget.sessionContext.session.kernel.requestExecute({ code });
      let result = "";
      request.onIOPub = ({ header, content }) => {
        if (header.msg_type === "execute_result") result = content.data["text/plain"];
      };
      const { content } = await request.done;
      if (content.status !== "ok") throw new Error(`${code}: ${content.evalue}`);
      return result;
    }, code);
  }

  /** Waits until a Java condition holds. */
  until(condition) {
    return eventually(async () => (await this.java(condition)) === "true").catch((error) => {
      throw new Error(`Never true: ${condition}`, { cause: error });
    });
  }

  async shownStep() {
    return Number((await this.view.locator(".al-step").textContent()).replace(/\D/g, "") || NaN);
  }

  button(name) {
    return this.view.getByRole("button", { name, exact: true });
  }
}
