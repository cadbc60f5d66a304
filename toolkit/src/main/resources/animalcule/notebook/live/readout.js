/** @import { Measurement, Readings, Sight } from "./types.js" */
import { RollingChart } from "./chart.js";
import { formatted, make, setText, spoken, titled } from "./dom.js";
import { Reports } from "./reports.js";

// Okabe and Ito's colors, which suit every color vision, and both themes.
const SERIES_COLORS = ["#2a8fd8", "#e69f00", "#009e73", "#cc79a7", "#d55e00", "#56b4e9", "#9a7bff", "#8c8c8c"];

// A counter named after a color would mislead in any other.
/** @type {Record<string, string | undefined>} */
const NAMED_COLORS = { green: "#2ea44f", brown: "#a8703a", blue: "#3d8bff", yellow: "#d9b300", magenta: "#d946c1" };

const CHARTED_AT_FIRST = 2;

/** The counters, their chart, and what is known of the thing that is followed. */
export class Readout {
  chart = new RollingChart();
  #counters;
  #reports = new Reports();
  #sight = make("div", { class: "al-sight", hidden: "" });

  /** @param {Measurement[]} measurements */
  constructor(measurements) {
    this.#counters = measurements.map(({ name, help }, i) => {
      const color = NAMED_COLORS[name] ?? SERIES_COLORS[i % SERIES_COLORS.length];
      const tick = make("input", {
        type: "checkbox",
        style: `accent-color: ${color}`,
        "aria-description": `${help}. Tick to chart it`,
      });
      const value = make("b");
      tick.checked = i < CHARTED_AT_FIRST;
      tick.addEventListener("change", () => this.paint());
      return {
        name,
        color,
        tick,
        value,
        label: make("label", { title: help }, tick, make("span", {}, spoken(name)), value),
      };
    });
    const list = make(
      "div",
      { class: "al-counters", role: "group", "aria-label": "Counters" },
      ...this.#counters.map(({ label }) => label),
    );
    this.element = make("div", { class: "al-readout" }, this.#sight, list, this.chart.element, this.#reports.element);
  }

  /**
   * @param {Readings} readings
   * @param {Sight | undefined} sight
   * @param {boolean} following
   */
  show({ stats, tables }, sight, following) {
    this.#reports.show(tables);
    for (const { name, value } of this.#counters) setText(value, formatted(Number(stats[name])));
    this.#sight.hidden = !following;
    const facts = Object.entries(sight?.facts ?? {}).map(([name, text]) =>
      make("span", {}, `${spoken(name)} `, make("b", {}, text)),
    );
    this.#sight.replaceChildren(
      make("strong", {}, sight ? `Following: ${titled(sight.title)}` : "What you followed is gone"),
      ...facts,
    );
    this.paint();
  }

  paint() {
    this.chart.paint(this.#counters.filter(({ tick }) => tick.checked));
  }
}
