/** @import { Declarations, Input, State } from "./types.js" */
import { button, formatted, make, setText } from "./dom.js";
import { field, segments } from "./fields.js";

/** The bar above the world: play, step, restart, speed, preset and seed. */
export class Transport {
  #playing = false;
  #send;
  #play = button("Play", () => this.toggle(), { class: "al-play" });
  #speed;
  #preset;
  #seed;

  /**
   * @param {Declarations} declarations
   * @param {(input: Input) => void} send
   */
  constructor({ speeds, presets }, send) {
    this.#send = send;
    this.#speed = segments(
      "Speed, in steps a second",
      [
        ...speeds.map((speed) => ({
          value: String(speed),
          text: formatted(speed),
          help: `${formatted(speed)} steps a second`,
        })),
        { value: "maximum", text: "Max", help: "As fast as the machine allows" },
      ],
      (value) => send({ kind: "speed", value }),
    );
    this.#preset = field(
      {
        name: "preset",
        kind: "choice",
        unit: "",
        help: "Start from a ready-made world",
        choices: presets.map(({ name }) => name),
      },
      (value) => send({ kind: "preset", value }),
    );
    this.#preset.element.querySelectorAll("option").forEach((option, i) => (option.title = presets[i].help));
    this.#seed = field({ name: "seed", kind: "text", unit: "", help: "The same seed gives the same start" }, (value) =>
      send({ kind: "seed", value }),
    );
    const roll = () => send({ kind: "seed", value: String(1 + Math.floor(Math.random() * 999_999)) });
    this.element = make(
      "div",
      { class: "al-bar" },
      make(
        "div",
        { class: "al-row" },
        this.#play,
        button("Step", () => send({ kind: "step" }), { title: "Pause, and take one step" }),
        button("Restart", () => send({ kind: "restart" }), { title: "Start again with these settings" }),
      ),
      make(
        "div",
        { class: "al-row" },
        make("span", { class: "al-quiet", "aria-hidden": "true" }, "Steps/s"),
        this.#speed.element,
      ),
      this.#preset.element,
      make(
        "div",
        { class: "al-row" },
        this.#seed.element,
        button("⚄", roll, { class: "al-dice", "aria-label": "Random seed", title: "Random seed" }),
      ),
    );
  }

  toggle() {
    this.#showPlaying(!this.#playing);
    this.#send({ kind: "play", value: this.#playing });
  }

  /** @param {State} state */
  show(state) {
    this.#showPlaying(state.playing);
    this.#speed.show(state.speed);
    this.#preset.show(state.preset);
    this.#seed.show(state.seed);
  }

  /** @param {boolean} playing */
  #showPlaying(playing) {
    this.#playing = playing;
    setText(this.#play, playing ? "Pause" : "Play");
    this.#play.classList.toggle("al-playing", playing);
  }
}
