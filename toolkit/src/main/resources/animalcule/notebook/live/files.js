/** @import { Link } from "./link.js" */
/** @import { Stage } from "./stage.js" */
/** @import { Declarations, Delivery, Parameter, Value } from "./types.js" */
import { button, copyText, make, setText } from "./dom.js";
import { fieldSet } from "./fields.js";

// Jupyter's server closes the connection on a message of 10 MiB.
const PART_BYTES = 4_000_000;

/** Downloads, opening a project, and the code for the present settings. */
export class Files {
  #link;
  #largestUpload;
  #say;
  #code = make("pre", { tabindex: 0, role: "region", "aria-label": "Java for the present settings" });
  #progress = make("progress", { "aria-label": "Filming" });
  #progressText = make("span", { class: "al-quiet" });
  #filming;

  /**
   * @param {Declarations} declarations
   * @param {Link} link
   * @param {Stage} stage
   * @param {(text: string) => void} say
   */
  constructor({ model, formats, largestUpload, keepsSandbox }, link, stage, say) {
    this.#link = link;
    this.#largestUpload = largestUpload;
    this.#say = say;
    /** @type {Record<string, Value>} */
    const order = {
      format: formats[0],
      frames: 200,
      steps_per_frame: 10,
      frames_per_second: 25,
      width: 800,
      height: 600,
    };
    const options = fieldSet(filmOptions(formats), (name, value) => (order[name] = value));
    options.show(order);
    const chooser = make("input", { type: "file", accept: ".json,.zip", hidden: "" });
    chooser.addEventListener("change", async () => {
      for (const file of chooser.files ?? []) await this.#open(file);
      chooser.value = "";
    });
    const saveFrame = async () => download((await stage.snapshot()) ?? new Blob(), `${model}.png`);
    const film = () => {
      const { zoom, x, y } = stage.camera;
      link.send({ kind: "animation", ...order, zoom, x, y });
    };
    this.#filming = make(
      "div",
      { class: "al-row", hidden: "" },
      this.#progress,
      button("Cancel", () => link.send({ kind: "cancel" })),
      this.#progressText,
    );
    this.elements = [
      make(
        "div",
        { class: "al-row" },
        button("Download frame", saveFrame),
        button("Download project", () => link.send({ kind: "project" })),
        button("Open project", () => chooser.click()),
        ...(keepsSandbox ? [button("Reopen last sandbox", () => link.send({ kind: "reopen" }))] : []),
        chooser,
      ),
      make("div", { class: "al-pairs" }, ...options.elements),
      make("div", { class: "al-row" }, button("Download animation", film)),
      this.#filming,
      this.#code,
      make(
        "div",
        { class: "al-row" },
        button("Copy as code", () => this.#copyCode()),
      ),
    ];
  }

  /** @param {string} code */
  showCode(code) {
    setText(this.#code, code);
  }

  /**
   * @param {Delivery} delivery
   * @param {DataView<ArrayBuffer>[]} buffers
   */
  receive(delivery, buffers) {
    this.#filming.hidden = delivery.type !== "progress";
    if (delivery.type === "progress") {
      this.#progress.value = delivery.share;
      setText(this.#progressText, delivery.text);
    } else if (delivery.type === "file") {
      download(new Blob(buffers), delivery.name);
      this.#say(`Downloaded ${delivery.name}.`);
    } else {
      this.#say(delivery.text);
    }
  }

  /** @param {File} file */
  async #open(file) {
    if (file.size > this.#largestUpload) {
      this.#say(`${file.name} is larger than ${this.#largestUpload / 1e6} MB. Upload it, and open it in a cell.`);
      return;
    }
    const bytes = await file.arrayBuffer();
    for (let offset = 0; offset === 0 || offset < file.size; offset += PART_BYTES) {
      const last = offset + PART_BYTES >= file.size;
      this.#link.send({ kind: "open", name: file.name, offset, last }, bytes.slice(offset, offset + PART_BYTES));
    }
  }

  async #copyCode() {
    if (await copyText(this.#code.textContent ?? "")) {
      this.#say("Copied the code.");
    } else {
      getSelection()?.selectAllChildren(this.#code);
      this.#say("The browser keeps its clipboard closed. The code is selected, for you to copy.");
    }
  }
}

/**
 * @param {string[]} formats
 * @returns {Parameter[]}
 */
function filmOptions(formats) {
  return [
    { name: "format", kind: "choice", unit: "", help: "The kind of file", choices: formats },
    { name: "frames", kind: "number", unit: "", help: "The length of the animation" },
    { name: "steps_per_frame", kind: "number", unit: "", help: "More steps make it faster" },
    { name: "frames_per_second", kind: "number", unit: "", help: "How fast it plays" },
    { name: "width", kind: "number", unit: "pixels", help: "The width of the animation" },
    { name: "height", kind: "number", unit: "pixels", help: "The height of the animation" },
  ];
}

/**
 * @param {Blob} blob
 * @param {string} name
 */
function download(blob, name) {
  const href = URL.createObjectURL(blob);
  make("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
