/** @import { Report } from "./types.js" */
import { formatted, make, setText, titled } from "./dom.js";

/** The model's own small tables. Cells are changed in place, so that a screen reader keeps its position. */
export class Reports {
  element = make("div", { class: "al-reports" });
  #layout = "";

  /** @param {Report[]} reports */
  show(reports) {
    const layout = JSON.stringify(reports.map(({ title, columns, rows }) => [title, columns, rows.length]));
    if (layout !== this.#layout) this.element.replaceChildren(...reports.map(emptyTable));
    this.#layout = layout;
    const values = reports.flatMap(({ rows }) => rows.flat());
    this.element.querySelectorAll("tbody th, tbody td").forEach((cell, i) => {
      const value = values[i];
      cell.classList.toggle("al-words", typeof value !== "number");
      setText(cell, typeof value === "number" ? formatted(value) : value);
    });
  }
}

/** @param {Report} report */
function emptyTable({ title, columns, rows }) {
  const row = () => make("tr", {}, ...columns.map((_, i) => (i === 0 ? make("th", { scope: "row" }) : make("td"))));
  const table = make(
    "table",
    {},
    make("caption", {}, title),
    make("thead", {}, make("tr", {}, ...columns.map((name) => make("th", { scope: "col" }, titled(name))))),
    make("tbody", {}, ...rows.map(row)),
  );
  return make("div", { class: "al-scroll", tabindex: 0, role: "region", "aria-label": title }, table);
}
