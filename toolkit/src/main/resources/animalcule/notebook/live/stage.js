/** @import { Scene } from "./scene.js" */
/** @import { Sight, Value } from "./types.js" */
import { Camera } from "./camera.js";
import { make, penOf } from "./dom.js";
import { Painter } from "./painter.js";

/** The share of the way to a followed thing that the camera moves in a frame, which hides its jitter. */
const EASING = 0.25;
/** The share of the view that a scene reaches beyond each of its edges. */
const MARGIN = 0.15;

/** The picture of the world, with the rings for the brush and for what is followed. */
export class Stage {
  camera = new Camera();
  canvas = make("canvas", { "aria-hidden": "true" });
  brush = make("div", { class: "al-ring al-brush", hidden: "" });
  #halo = make("div", { class: "al-ring al-halo", hidden: "" });
  element = make(
    "div",
    { class: "al-stage", tabindex: 0, role: "application", "aria-label": "The world" },
    this.canvas,
    this.#halo,
    this.brush,
  );

  /** Called when the camera has moved far enough to need another scene. @type {((window: Record<string, number>) => void)[]} */
  onMove = [];
  #reported = { x: NaN, y: NaN, scale: NaN };

  #painter = new Painter(this.canvas, this.camera);
  #step = -1;

  /** @type {Record<string, Value>} */
  #appearance = {};

  /** @type {Scene | undefined} */
  #scene;

  /** @type {Sight | undefined} */
  #sight;

  /**
   * @param {Scene} scene
   * @param {number} step
   * @param {Sight | undefined} sight
   * @param {boolean} playing
   */
  show(scene, step, sight, playing) {
    const moved = step !== this.#step;
    if (step < this.#step) this.#painter.forgetTrails();
    this.#scene?.raster?.image.close();
    this.#scene = scene;
    this.#step = step;
    this.#sight = sight;
    this.element.style.aspectRatio = String(Math.max(0.75, Math.min(3, scene.width / scene.height)));
    this.camera.look(scene);
    if (sight) {
      this.camera.x += this.camera.offsetX(sight.x) * (playing ? EASING : 1);
      this.camera.y += this.camera.offsetY(sight.y) * (playing ? EASING : 1);
    }
    this.#paint(moved);
  }

  /** @param {Record<string, Value>} appearance */
  dress(appearance) {
    this.#appearance = appearance;
    this.element.classList.toggle("al-clear", appearance.transparent === true);
    this.element.style.backgroundColor = appearance.transparent ? "" : String(appearance.background);
  }

  /** Paints the same scene anew, after the camera or the size has changed. */
  repaint() {
    this.#painter.forgetTrails();
    this.#paint(false);
  }

  /** @returns {Promise<Blob | null>} */
  snapshot() {
    const copy = make("canvas", { width: this.canvas.width, height: this.canvas.height });
    const pen = penOf(copy);
    pen.fillStyle = this.#appearance.transparent ? "transparent" : String(this.#appearance.background);
    pen.fillRect(0, 0, copy.width, copy.height);
    pen.drawImage(this.canvas, 0, 0);
    return new Promise((resolve) => copy.toBlob(resolve));
  }

  #report() {
    const { x, y, scale, screen, zoom } = this.camera;
    const strayed = Math.hypot(x - this.#reported.x, y - this.#reported.y) * scale;
    if (scale === this.#reported.scale && strayed < (MARGIN / 2) * Math.min(screen.width, screen.height)) return;
    this.#reported = { x, y, scale };
    const spare = zoom > 1 ? 1 + 2 * MARGIN : 1;
    for (const listener of this.onMove)
      listener({ x, y, scale, width: Math.ceil(screen.width * spare), height: Math.ceil(screen.height * spare) });
  }

  /** @param {boolean} moved */
  #paint(moved) {
    const { camera } = this;
    camera.screen = { width: this.element.clientWidth || 1, height: this.element.clientHeight || 1 };
    camera.keepInside();
    if (this.#scene) this.#report();
    if (this.#scene) this.#painter.paint(this.#scene, Number(this.#appearance.trails ?? 0), moved);
    this.#halo.hidden = !this.#sight;
    if (this.#sight) {
      placeRing(
        this.#halo,
        camera.screen.width / 2 + camera.offsetX(this.#sight.x) * camera.scale,
        camera.screen.height / 2 + camera.offsetY(this.#sight.y) * camera.scale,
        this.#sight.radius * camera.scale + 10,
      );
    }
  }
}

/**
 * @param {HTMLElement} ring
 * @param {number} column
 * @param {number} row
 * @param {number} radius
 */
export function placeRing(ring, column, row, radius) {
  ring.style.translate = `${column - radius}px ${row - radius}px`;
  ring.style.width = ring.style.height = `${2 * radius}px`;
}
