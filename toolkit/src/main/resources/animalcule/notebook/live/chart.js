import { fitCanvas, formatted, make, penOf } from "./dom.js";

const MOST_SAMPLES = 600;
const LABEL_PIXELS = 16;

/** The latest stretch of some measurements, against the step. */
export class RollingChart {
  element = make("canvas", {
    class: "al-chart",
    role: "img",
    "aria-label": "A chart of the ticked counters over the latest steps",
  });

  /** @type {{step: number, stats: Record<string, number | string>}[]} */
  #samples = [];

  clear() {
    this.#samples = [];
  }

  /**
   * @param {number} step
   * @param {Record<string, number | string>} stats
   */
  add(step, stats) {
    this.#samples = this.#samples.filter((sample) => sample.step < step).slice(1 - MOST_SAMPLES);
    this.#samples.push({ step, stats });
  }

  /** @param {{name: string, color: string}[]} series */
  paint(series) {
    const samples = this.#samples;
    fitCanvas(this.element);
    const pen = penOf(this.element);
    const { clientWidth: width, clientHeight: height } = this.element;
    pen.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
    pen.clearRect(0, 0, width, height);
    if (samples.length === 0) return;
    const values = series
      .flatMap(({ name }) => samples.map(({ stats }) => Number(stats[name])))
      .filter(Number.isFinite);
    const low = Math.min(0, ...values);
    const high = Math.max(0, ...values) || 1;
    const first = samples[0].step;
    const last = samples[samples.length - 1].step;
    const { color, font } = getComputedStyle(this.element);
    pen.font = font;
    pen.fillStyle = color;
    const left = Math.max(28, pen.measureText(formatted(high)).width + 8);
    const bottom = height - LABEL_PIXELS;
    pen.textAlign = "right";
    pen.fillText(formatted(high), left - 5, 10);
    pen.fillText(formatted(low), left - 5, bottom);
    pen.fillText(formatted(last), width, height - 2);
    pen.textAlign = "left";
    pen.fillText(`step ${formatted(first)}`, left, height - 2);
    pen.fillRect(left, bottom, width - left, 0.5);
    pen.lineWidth = 1.5;
    pen.lineJoin = "round";
    for (const { name, color } of series) {
      pen.strokeStyle = color;
      pen.beginPath();
      for (const { step, stats } of samples) {
        const share = (Number(stats[name]) - low) / (high - low);
        pen.lineTo(left + ((step - first) / (last - first || 1)) * (width - left), bottom - share * (bottom - 4));
      }
      pen.stroke();
    }
  }
}
