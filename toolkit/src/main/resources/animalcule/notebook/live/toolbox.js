/** @import { Hand } from "./hand.js" */
/** @import { State, Tool } from "./types.js" */
import { make, setText, titled } from "./dom.js";
import { field, segments } from "./fields.js";
import { LOOK } from "./hand.js";

/** The share of the world's shorter side that the brush's radius starts at. */
const FIRST_RADIUS = 1 / 20;

/** The choice of a hand tool, and the size of its brush. */
export class Toolbox {
  #hand;
  #hint = make("p", { class: "al-quiet al-hint" });
  #brushPlace = make("div");
  #side = NaN;
  #kindPlace = make("div");
  #kinds = "";

  /**
   * @param {Tool[]} declared
   * @param {Hand} hand
   */
  constructor(declared, hand) {
    this.#hand = hand;
    const tools = [LOOK, ...declared];
    const options = tools.map(({ name, help }) => ({ value: name, text: titled(name), help }));
    const choice = segments("Tool", options, (name) => hand.onSwitch(name));
    hand.onSwitch = (name) => {
      hand.switchOff();
      hand.tool = tools.find((tool) => tool.name === name) ?? LOOK;
      choice.show(hand.tool.name);
      setText(this.#hint, `${hand.tool.help}.${hand.tool === LOOK ? "" : ` Right button: ${hand.tool.opposite}.`}`);
      this.#kindPlace.hidden = this.#brushPlace.hidden = hand.tool === LOOK;
    };
    hand.onSwitch(LOOK.name);
    this.element = make("div", { class: "al-tools" }, choice.element, this.#hint, this.#kindPlace, this.#brushPlace);
  }

  /** @param {State["kinds"]} kinds what a tool can put down */
  offer(kinds) {
    const choices = kinds.map(({ meaning }) => meaning);
    if (JSON.stringify(choices) === this.#kinds) return;
    this.#kinds = JSON.stringify(choices);
    this.#hand.choice = 0;
    const chooser = field(
      { name: "kind to add", kind: "choice", unit: "", help: "What the tool puts down", choices },
      (value) => (this.#hand.choice = choices.indexOf(value)),
    );
    this.#kindPlace.replaceChildren(...(choices.length > 1 ? [chooser.element] : []));
  }

  /**
   * Scales the brush to a world, since each model has its own units.
   * @param {{width: number, height: number}} world
   */
  fit({ width, height }) {
    const side = Math.min(width, height);
    if (side === this.#side) return;
    this.#side = side;
    const hand = this.#hand;
    hand.radius = Number((side * FIRST_RADIUS).toPrecision(2));
    const brush = field(
      { name: "brush radius", kind: "number", unit: "units", help: "How far the tool reaches", min: 0, max: side / 2 },
      (value) => {
        if (Number(value) > 0) hand.radius = Number(value);
        brush.show(hand.radius);
      },
    );
    brush.show(hand.radius);
    this.#brushPlace.replaceChildren(brush.element);
  }
}
