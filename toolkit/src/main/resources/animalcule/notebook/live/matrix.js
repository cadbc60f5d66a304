/** @import { Input, Parameter, State } from "./types.js" */
import { button, copyText, make, swatch } from "./dom.js";
import { commitOnEntry, field } from "./fields.js";

const OWN = "your own";

/** The matrix as labeled fields, tinted by their values, with its patterns and its way to and from a spreadsheet. */
export class MatrixEditor {
  #send;
  #pattern;
  #table = make("table", { class: "al-matrix" });
  #layout = "";
  #text = "";
  /** @type {{input: HTMLInputElement, isEdited: () => boolean}[][]} */
  #cells = [];

  /**
   * @param {Parameter} parameter
   * @param {(input: Input) => void} send
   * @param {(text: string) => void} say
   */
  constructor({ name, help, choices = [] }, send, say) {
    this.#send = send;
    this.name = name;
    this.patterns = choices;
    this.#pattern = field({ name: "pattern", kind: "choice", unit: "", help, choices: [...choices, OWN] }, (value) =>
      send({ kind: "parameter", name, value }),
    );
    this.#pattern.element.querySelector("option:last-child")?.setAttribute("disabled", "");
    this.#table.addEventListener("paste", (event) => {
      const value = event.clipboardData?.getData("text") ?? "";
      if (!value.trim().includes("\n")) return;
      event.preventDefault();
      send({ kind: "matrix", value });
    });
    const copy = async () => say((await copyText(this.#text)) ? "Copied the matrix." : `Copy this: ${this.#text}`);
    this.elements = [
      this.#pattern.element,
      make("div", { class: "al-scroll" }, this.#table),
      make(
        "p",
        { class: "al-quiet al-hint" },
        "Each row reacts to the columns: above 0 it is drawn, below 0 it flees. To bring a matrix from a spreadsheet, paste it into any field.",
      ),
      make("div", { class: "al-row" }, button("Copy matrix", copy)),
    ];
  }

  /** @param {State} state */
  show({ matrix, kinds, parameters }) {
    if (!matrix) return;
    const chosen = String(parameters[this.name]);
    this.#pattern.show(this.patterns.includes(chosen) ? chosen : OWN);
    this.#text = matrix.text;
    if (JSON.stringify(kinds) !== this.#layout) this.#build(kinds);
    this.#cells.forEach((row, i) =>
      row.forEach(({ input, isEdited }, j) => {
        const value = matrix.rows[i][j];
        if (!isEdited()) input.value = String(value);
        input.style.background = `color-mix(in srgb, ${value > 0 ? "#e08214" : "#2f7fc1"} ${55 * Math.abs(value)}%, var(--al-paper))`;
      }),
    );
  }

  /** @param {State["kinds"]} kinds */
  #build(kinds) {
    this.#layout = JSON.stringify(kinds);
    this.#cells = kinds.map((row) =>
      kinds.map((column) => {
        const label = `${row.meaning} to ${column.meaning}`;
        const input = make("input", { type: "number", min: -1, max: 1, step: 0.1, "aria-label": label, title: label });
        const name = `${row.meaning}_to_${column.meaning}`;
        return {
          input,
          isEdited: commitOnEntry(input, () => this.#send({ kind: "parameter", name, value: input.value })),
        };
      }),
    );
    const head = (/** @type {string} */ scope, /** @type {State["kinds"][0]} */ { meaning, rgb }) =>
      make(
        "th",
        { scope, title: meaning },
        swatch(rgb),
        make("span", scope === "row" ? {} : { class: "al-unseen" }, meaning),
      );
    this.#table.replaceChildren(
      make("tr", {}, make("td"), ...kinds.map((kind) => head("col", kind))),
      ...kinds.map((kind, i) =>
        make("tr", {}, head("row", kind), ...this.#cells[i].map(({ input }) => make("td", {}, input))),
      ),
    );
  }
}
