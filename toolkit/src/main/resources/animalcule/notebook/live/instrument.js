/** @import { Link } from "./link.js" */
/** @import { Declarations, Frame, Input, Readings, State } from "./types.js" */
import { Caption } from "./caption.js";
import { button, fold, formatted, make, setText, uniqueName } from "./dom.js";
import { fieldSet } from "./fields.js";
import { Files } from "./files.js";
import { Hand, KEY_HELP } from "./hand.js";
import { MatrixEditor } from "./matrix.js";
import { Readout } from "./readout.js";
import { readScene } from "./scene.js";
import { Stage } from "./stage.js";
import { Toolbox } from "./toolbox.js";
import { Transport } from "./transport.js";

/** A larger one goes under the picture, where there is more room. */
const LARGEST_SIDE_MATRIX = 6;

/** All the parts of the view, built from what a model declares. */
export class Instrument {
  stage = new Stage();
  #link;
  #transport;
  #toolbox;
  #readout;
  #caption;
  #rule;
  #start;
  #appearance;
  #alert = make("div", { class: "al-alert", role: "alert" });
  #notice = make("div", { class: "al-notice", role: "status" });

  /** Unlike a notice, this outlasts the user's next act. */
  #trouble = make("div", { class: "al-notice", role: "status" });

  /** What a screen reader says after each act while the world stands still. */
  #narration = make("div", { class: "al-unseen", role: "status" });

  /** Those that have not been shown yet. @type {Readings | undefined} */
  #readings;
  #matrix;

  /** @type {(size: number) => void} */
  #placeMatrix;

  /** @type {State | undefined} */
  #state;

  /** The state that the controls show. @type {State | undefined} */
  #shown;

  /**
   * @param {Declarations} declarations
   * @param {Link} link
   */
  constructor(declarations, link) {
    const { parameters, appearance, measurements, readOnly } = declarations;
    const tools = readOnly ? [] : declarations.tools;
    const send = (/** @type {Input} */ input) => {
      this.say("");
      this.#shown = undefined;
      link.send(input);
    };
    const setter = (/** @type {string} */ kind) => (/** @type {string} */ name, /** @type {string} */ value) =>
      send({ kind, name, value });
    this.#link = link;
    this.hand = new Hand(this.stage, tools, send);
    this.files = new Files(declarations, link, this.stage, (text) => this.say(text));
    this.#transport = new Transport(declarations, send);
    this.#toolbox = new Toolbox(tools, this.hand);
    this.#readout = new Readout(measurements);
    this.#caption = new Caption(this.stage, this.hand);
    this.#rule = fieldSet(
      parameters.filter(({ live, kind }) => live && kind !== "matrix"),
      setter("parameter"),
    );
    this.#start = fieldSet(
      parameters.filter(({ live }) => !live),
      setter("parameter"),
    );
    this.#appearance = fieldSet(appearance, setter("appearance"));
    this.#matrix = parameters
      .filter(({ kind }) => kind === "matrix")
      .map((matrix) => new MatrixEditor(matrix, send, (text) => this.say(text)));
    this.stage.onMove.push((window) => link.send({ kind: "camera", value: "", ...window }));
    this.hand.onPlayKey = () => this.#transport.toggle();

    const keys = make("p", { id: uniqueName(), class: "al-quiet" }, KEY_HELP);
    this.stage.element.setAttribute("aria-describedby", keys.id);
    const rule = fold("Rule", ...this.#rule.elements);
    const matrices = this.#matrix.map(({ elements }) => fold("Matrix", ...elements));
    rule.open = true;
    let unfolded = false;
    this.#placeMatrix = (size) => {
      // A lone species' matrix is not among the main controls.
      if (size > 1 && !unfolded) {
        unfolded = true;
        for (const matrix of matrices) matrix.open = true;
      }
      const wide = size > LARGEST_SIDE_MATRIX;
      for (const matrix of matrices.filter(({ parentElement }) => wide === (parentElement === side))) {
        (wide ? this.#readout.element : rule).before(matrix);
      }
    };
    const reset = button("Reset all options", () => {
      send({ kind: "reset" });
      this.hand.showAll();
    });
    const start = fold(
      "Start",
      make("p", { class: "al-quiet" }, "Changing one of these restarts the run."),
      ...this.#start.elements,
    );
    const side = make(
      "div",
      { class: "al-side" },
      this.#toolbox.element,
      ...(readOnly ? [] : [...matrices, rule, start]),
      fold("Appearance", ...this.#appearance.elements),
      fold("Files and code", ...this.files.elements),
      fold("Keyboard", keys),
      ...(readOnly ? [] : [make("div", { class: "al-row" }, reset)]),
    );
    const main = make(
      "div",
      { class: "al-main" },
      this.stage.element,
      this.#caption.element,
      this.#alert,
      this.#trouble,
      this.#notice,
      this.#readout.element,
    );
    this.element = make(
      "section",
      { class: "animalcule-live", "aria-label": `Live view of ${declarations.model}` },
      ...(readOnly ? [] : [this.#transport.element]),
      make("div", { class: "al-body" }, main, side),
      this.#narration,
    );
    // Or the notebook would take the keys for its own commands. It must be on the very element that has the focus.
    this.element.addEventListener("focusin", ({ target }) => {
      if (target instanceof Element) target.setAttribute("data-lm-suppress-shortcuts", "true");
    });
  }

  /** @param {string} text */
  say(text) {
    setText(this.#notice, text);
  }

  /** @param {string} text what keeps the kernel from answering, if anything */
  showTrouble(text) {
    setText(this.#trouble, text);
  }

  /**
   * Takes in what must not be missed, even of a frame that is never painted.
   * @param {Frame} frame
   */
  note({ state, readings }) {
    if (state && state.runs !== this.#state?.runs) this.#readout.chart.clear();
    if (readings) this.#readout.chart.add(readings.step, readings.stats);
    this.#readings = readings ?? this.#readings;
    if (state) this.stage.dress(state.appearance);
    this.#state = state ?? this.#state;
  }

  /**
   * @param {Frame} frame
   * @param {DataView<ArrayBuffer>[]} buffers
   */
  async paint({ world, sight, millisPerStep, exporting }, buffers) {
    const state = this.#state;
    if (!state) return;
    if (state !== this.#shown && this.#link.settled) this.#show(state);
    setText(this.#alert, state.message);
    if (!world) return;
    const moving = state.playing && !exporting;
    this.stage.show(await readScene(world.scene, buffers), world.step, sight, moving);
    const readings = this.#readings;
    if (!readings) return;
    this.#readings = undefined;
    this.#toolbox.fit(world.scene);
    this.#caption.show(readings, world.scene, millisPerStep);
    this.#readout.show(readings, sight, state.following);
    const followed = sight ? ` Following: ${sight.title}, ${Object.entries(sight.facts).flat().join(" ")}.` : "";
    setText(
      this.#narration,
      moving ? "Playing." : `Paused at step ${formatted(readings.step)}. ${readings.summary}.${followed}`,
    );
  }

  resized() {
    this.stage.repaint();
    this.#readout.paint();
  }

  /** @param {State} state */
  #show(state) {
    this.#shown = state;
    this.#transport.show(state);
    this.#toolbox.offer(state.kinds);
    this.#placeMatrix(state.kinds.length);
    for (const editor of this.#matrix) editor.show(state);
    this.#rule.show(state.parameters);
    this.#start.show(state.parameters);
    this.#appearance.show(state.appearance);
    this.files.showCode(state.code);
  }
}
