/** @import { Stage } from "./stage.js" */
/** @import { Input, Tool } from "./types.js" */
import { placeRing } from "./stage.js";

/** @type {Tool} */
export const LOOK = {
  name: "look",
  help: "Drag to pan. Click on something to follow it",
  stroke: "look",
  opposite: "look",
  next: "look",
};

export const KEY_HELP =
  "Arrows move the cursor, farther with Shift. Enter or Space uses the tool, and Delete its opposite; a tool that stays on goes off at the next press. + and − zoom, 0 shows all, P plays or pauses, and Escape lets go.";

const REPEAT_MS = 40;
const CLICK_PIXELS = 4;
const POINT_PIXELS = 7;
/** An arrow key moves the cursor 10 units in a world 600 high. */
const STRIDES_ACROSS = 60;

/** @type {Record<string, [number, number] | undefined>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** Turns the mouse, fingers and keys on the stage into camera moves and the use of tools. */
export class Hand {
  tool = LOOK;
  radius = 5;
  /** The place of the kind that is put down. */
  choice = 0;
  /** A tool that stays on, and follows the cursor. @type {Tool | undefined} */
  #on;

  /** Called with the name of the tool that one hands over to. @type {(name: string) => void} */
  onSwitch = () => {};

  onPlayKey = () => {};
  #stage;
  #tools;
  #send;
  #cursor = { column: NaN, row: NaN };
  #travel = 0;
  #repeater = 0;

  /** The tool of the press under way. @type {Tool | undefined} */
  #held;

  /** @type {Map<number, {column: number, row: number}>} */
  #pointers = new Map();

  /**
   * @param {Stage} stage
   * @param {Tool[]} tools
   * @param {(input: Input) => void} send
   */
  constructor(stage, tools, send) {
    this.#stage = stage;
    this.#tools = tools;
    this.#send = send;
    const { element } = stage;
    element.addEventListener("pointerdown", (event) => this.#press(event));
    element.addEventListener("pointermove", (event) => this.#move(event));
    element.addEventListener("pointerup", (event) => this.#lift(event));
    element.addEventListener("pointercancel", () => this.release());
    element.addEventListener("pointerleave", () => (stage.brush.hidden = true));
    element.addEventListener("blur", () => (stage.brush.hidden = true));
    element.addEventListener("focus", () => this.#showCursor());
    element.addEventListener("wheel", (event) => this.#wheel(event), { passive: false });
    element.addEventListener("keydown", (event) => this.#key(event));
    element.addEventListener("contextmenu", (event) => {
      event.preventDefault();
      event.stopPropagation();
    });
  }

  switchOff() {
    if (this.#on) this.#send({ kind: "tool", name: this.#on.name, x: 0, y: 0, radius: 0, value: "off" });
    this.#on = undefined;
  }

  release() {
    this.switchOff();
    clearInterval(this.#repeater);
    this.#held = undefined;
    this.#pointers.clear();
  }

  /** @param {number} factor */
  zoom(factor) {
    this.#stage.camera.magnify(factor);
    this.#stage.repaint();
  }

  showAll() {
    this.#send({ kind: "release" });
    this.#stage.camera.reset();
    this.#stage.repaint();
  }

  /** @param {PointerEvent} event */
  #press(event) {
    this.#stage.element.setPointerCapture(event.pointerId);
    this.#pointers.set(event.pointerId, this.#locate(event));
    clearInterval(this.#repeater);
    const pans = this.#pointers.size > 1 || event.button === 1;
    const tool = pans ? LOOK : event.button === 2 ? this.#opposite() : this.tool;
    this.#held = tool;
    this.#travel = pans ? Infinity : 0;
    if (tool.stroke === "hold") this.#use(tool);
    if (tool.stroke === "brush") {
      this.#use(tool);
      this.#repeater = setInterval(() => this.#use(tool), REPEAT_MS);
    }
  }

  /** @param {PointerEvent} event */
  #move(event) {
    const from = this.#pointers.get(event.pointerId);
    const to = this.#locate(event);
    if (!from || !this.#held) return;
    this.#pointers.set(event.pointerId, to);
    const length = Math.hypot(to.column - from.column, to.row - from.row);
    const before = this.#travel;
    this.#travel += length;
    if (this.#held.stroke === "brush") {
      // A quick stroke leaves no gaps.
      const spacing = Math.max(CLICK_PIXELS, this.radius * this.#stage.camera.scale);
      for (let along = spacing - (before % spacing); along <= length; along += spacing) {
        const share = along / length;
        this.#use(this.#held, from.column + share * (to.column - from.column), from.row + share * (to.row - from.row));
      }
    } else if (this.#held.stroke === "hold") {
      this.#use(this.#held);
    } else if (this.#held === LOOK && this.#travel > CLICK_PIXELS) {
      if (before <= CLICK_PIXELS) this.#send({ kind: "release" });
      const other = [...this.#pointers.values()].find((pointer) => pointer !== to);
      if (other) {
        const span = (/** @type {typeof to} */ end) => Math.hypot(end.column - other.column, end.row - other.row) + 1;
        this.#stage.camera.magnify(span(to) / span(from), (to.column + other.column) / 2, (to.row + other.row) / 2);
      }
      const fingers = this.#pointers.size;
      this.#stage.camera.pan((to.column - from.column) / fingers, (to.row - from.row) / fingers);
      this.#stage.repaint();
    }
  }

  /**
   * Single acts come on lifting, so that the first finger of a pinch does nothing.
   * @param {PointerEvent} event
   */
  #lift(event) {
    this.#locate(event);
    const tool = this.#held;
    const dragged = tool === LOOK && this.#travel > CLICK_PIXELS;
    if (tool && tool.stroke !== "brush" && tool.stroke !== "hold" && !dragged) this.#use(tool);
    this.release();
  }

  /**
   * Only a stage that has been clicked takes the wheel, so that the notebook can be scrolled past it.
   * @param {WheelEvent} event
   */
  #wheel(event) {
    if (!event.ctrlKey && document.activeElement !== this.#stage.element) return;
    event.preventDefault();
    const { column, row } = this.#locate(event);
    const pixels = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? event.deltaY : 33 * event.deltaY;
    this.#stage.camera.magnify(2 ** (-pixels / 300), column, row);
    this.#stage.repaint();
    this.#showCursor();
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const arrow = ARROWS[event.key];
    if (arrow) this.#nudge(arrow, event.shiftKey ? 5 : 1);
    else if (this.#on && ["Enter", " ", "Escape", "Delete", "Backspace"].includes(event.key)) this.switchOff();
    else if (event.key === "Enter" || event.key === " ") this.#use(this.tool);
    else if (event.key === "Delete" || event.key === "Backspace") this.#use(this.#opposite());
    else if (event.key === "+" || event.key === "=") this.zoom(2);
    else if (event.key === "-") this.zoom(1 / 2);
    else if (event.key === "0") this.showAll();
    else if (event.key.toLowerCase() === "p") this.onPlayKey();
    else if (event.key === "Escape") this.#send({ kind: "release" });
    else return;
    event.preventDefault();
    event.stopPropagation();
    this.#showCursor();
  }

  /**
   * At the edge, the cursor pushes the view along.
   * @param {[number, number]} direction
   * @param {number} strides
   */
  #nudge([across, down], strides) {
    const { camera } = this.#stage;
    const units = Number((Math.min(camera.world.width, camera.world.height) / STRIDES_ACROSS).toPrecision(2));
    const pixels = (strides * units * camera.scale) / camera.zoom;
    const wanted = { column: this.#cursor.column + across * pixels, row: this.#cursor.row + down * pixels };
    this.#cursor = {
      column: Math.max(0, Math.min(camera.screen.width, wanted.column)),
      row: Math.max(0, Math.min(camera.screen.height, wanted.row)),
    };
    camera.pan(this.#cursor.column - wanted.column, this.#cursor.row - wanted.row);
    this.#stage.repaint();
    if (this.#on) this.#use(this.#on);
  }

  /** @param {Tool} tool */
  #use(tool, column = this.#cursor.column, row = this.#cursor.row) {
    const place = this.#stage.camera.toWorld(column, row);
    if (tool.stroke === "hold") this.#on = tool;
    // With a value, only the latest of those that are waiting is sent.
    const act = {
      kind: "tool",
      name: tool.name,
      radius: this.radius,
      choice: this.choice,
      ...(tool === this.#on ? { value: "on" } : {}),
    };
    this.#send({ ...(tool === LOOK ? { kind: "follow" } : act), ...place });
    if (tool === this.tool && tool.next !== tool.name) this.onSwitch(tool.next);
  }

  #opposite() {
    return this.#tools.find(({ name }) => name === this.tool.opposite) ?? LOOK;
  }

  /** @param {MouseEvent} event */
  #locate(event) {
    const box = this.#stage.element.getBoundingClientRect();
    this.#cursor = { column: event.clientX - box.left, row: event.clientY - box.top };
    this.#showCursor();
    return this.#cursor;
  }

  #showCursor() {
    const { camera, brush } = this.#stage;
    if (Number.isNaN(this.#cursor.column))
      this.#cursor = { column: camera.screen.width / 2, row: camera.screen.height / 2 };
    const reaches = this.tool.stroke !== "stamp" && this.tool !== LOOK;
    placeRing(brush, this.#cursor.column, this.#cursor.row, reaches ? this.radius * camera.scale : POINT_PIXELS);
    brush.hidden = false;
  }
}
