/** @import { Hand } from "./hand.js" */
/** @import { Stage } from "./stage.js" */
/** @import { Readings, SceneHeader } from "./types.js" */
import { button, formatted, make, setText, swatch } from "./dom.js";

/** What stands under the world: its step and summary, the time per step, the zoom, and the meaning of its colors. */
export class Caption {
  #step = make("b", { class: "al-step" });
  #summary = make("span", { class: "al-summary" });
  #pace = make("span", { class: "al-quiet" });
  #legend = make("div", { class: "al-legend al-quiet" });
  #legendKey = "";

  /**
   * @param {Stage} stage
   * @param {Hand} hand
   */
  constructor(stage, hand) {
    const zoom = button("1×", () => hand.showAll(), {
      class: "al-zoom",
      title: "Show the whole world",
      "aria-description": "Show the whole world",
    });
    stage.onMove.push(() => setText(zoom, `${formatted(Math.round(10 * stage.camera.zoom) / 10)}×`));
    const zooms = make(
      "div",
      { class: "al-row al-zooms", role: "group", "aria-label": "Zoom" },
      button("−", () => hand.zoom(1 / 2), { "aria-label": "Zoom out" }),
      zoom,
      button("+", () => hand.zoom(2), { "aria-label": "Zoom in" }),
    );
    const words = make(
      "div",
      {},
      make("div", { class: "al-status" }, this.#step, this.#summary, this.#pace),
      this.#legend,
    );
    this.element = make("div", { class: "al-caption" }, words, zooms);
  }

  /**
   * @param {Readings} readings
   * @param {SceneHeader} scene
   * @param {number} millisPerStep
   */
  show({ step, summary }, scene, millisPerStep) {
    setText(this.#step, `Step ${formatted(step)}`);
    setText(this.#summary, scene.stride > 1 ? `${summary} · 1 in ${scene.stride} drawn` : summary);
    setText(this.#pace, millisPerStep > 0 ? `${formatted(Number(millisPerStep.toPrecision(2)))} ms a step` : "");
    const key = JSON.stringify(scene.legend);
    if (key === this.#legendKey) return;
    this.#legendKey = key;
    this.#legend.replaceChildren(...scene.legend.map(({ meaning, rgb }) => make("span", {}, swatch(rgb), meaning)));
  }
}
