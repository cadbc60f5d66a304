/** @import { Camera } from "./camera.js" */
/** @import { Scene, Shape } from "./scene.js" */
import { fitCanvas, make, penOf } from "./dom.js";

/** In the screen's own pixels. A smaller disc is a square, which looks the same and is much quicker. */
const LEAST_ROUND_RADIUS = 0.9;

/** Paints scenes of any model, with their trails, on a canvas that is clear behind them. */
export class Painter {
  #canvas;
  #camera;
  #trail = make("canvas");

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {Camera} camera
   */
  constructor(canvas, camera) {
    this.#canvas = canvas;
    this.#camera = camera;
  }

  forgetTrails() {
    this.#trail.width = 0;
  }

  /**
   * @param {Scene} scene
   * @param {number} trails the share of the last frame that stays
   * @param {boolean} moved whether time has passed since that frame
   */
  paint(scene, trails, moved) {
    fitCanvas(this.#canvas);
    const pen = penOf(this.#canvas);
    pen.clearRect(0, 0, this.#canvas.width, this.#canvas.height);
    if (trails === 0) {
      this.forgetTrails();
      this.#draw(pen, scene);
      return;
    }
    fitCanvas(this.#trail, this.#canvas);
    const trailPen = penOf(this.#trail, { willReadFrequently: true });
    if (moved) fade(trailPen, trails);
    this.#draw(trailPen, scene);
    pen.drawImage(this.#trail, 0, 0);
  }

  /**
   * @param {CanvasRenderingContext2D} pen
   * @param {Scene} scene
   */
  #draw(pen, scene) {
    const scale = this.#camera.scale * devicePixelRatio;
    pen.save();
    pen.translate(pen.canvas.width / 2, pen.canvas.height / 2);
    pen.beginPath();
    const [left, top] = scene.joined ? [-scene.width / 2, -scene.height / 2] : [-this.#camera.x, -this.#camera.y];
    pen.rect(left * scale, top * scale, scene.width * scale, scene.height * scale);
    pen.clip();
    pen.lineJoin = pen.lineCap = "round";
    this.#drawRaster(pen, scene, scale);
    for (const shape of scene.under) this.#drawShape(pen, shape, scale);
    this.#drawDiscs(pen, scene, scale);
    for (const shape of scene.over) this.#drawShape(pen, shape, scale);
    pen.restore();
  }

  /**
   * @param {CanvasRenderingContext2D} pen
   * @param {Scene} scene
   * @param {number} scale
   */
  #drawRaster(pen, { raster, joined, width, height }, scale) {
    if (!raster) return;
    const [left, top, across, down] = raster.box;
    const x = this.#camera.offsetX(left + across / 2) - across / 2;
    const y = this.#camera.offsetY(top + down / 2) - down / 2;
    // Its copies fill what a drag lays bare before the next frame comes. It goes on top of them.
    const laps = joined ? [-1, 1, 0] : [0];
    for (const [lapX, lapY] of laps.flatMap((lapX) => laps.map((lapY) => [lapX, lapY]))) {
      pen.drawImage(
        raster.image,
        (x + lapX * width) * scale,
        (y + lapY * height) * scale,
        across * scale,
        down * scale,
      );
    }
  }

  /**
   * @param {CanvasRenderingContext2D} pen
   * @param {Scene} scene
   * @param {number} scale
   */
  #drawDiscs(pen, { discs, inks, palette, diameter, sizes }, scale) {
    const fullRadius = (diameter * scale) / 2;
    const farthestX = pen.canvas.width / 2 + fullRadius;
    const farthestY = pen.canvas.height / 2 + fullRadius;
    let ink = -1;
    for (let i = 0; i < inks.length; i++) {
      const x = this.#camera.offsetX(discs[2 * i]) * scale;
      const y = this.#camera.offsetY(discs[2 * i + 1]) * scale;
      if (Math.abs(x) > farthestX || Math.abs(y) > farthestY) continue;
      const radius = Math.max(0.5, sizes.length > 0 ? (fullRadius * sizes[i]) / 255 : fullRadius);
      if (inks[i] !== ink) pen.fillStyle = palette[(ink = inks[i])];
      if (radius < LEAST_ROUND_RADIUS) {
        pen.fillRect(x - radius, y - radius, 2 * radius, 2 * radius);
      } else {
        pen.beginPath();
        pen.arc(x, y, radius, 0, 2 * Math.PI);
        pen.fill();
      }
    }
  }

  /**
   * @param {CanvasRenderingContext2D} pen
   * @param {Shape} shape
   * @param {number} scale
   */
  #drawShape(pen, { points, color, pixels }, scale) {
    const left = this.#camera.offsetX(points[0]) - points[0];
    const top = this.#camera.offsetY(points[1]) - points[1];
    const { width, height, joined } = this.#camera.world;
    // A shape that crosses an edge shows on both sides.
    const shiftsX = joined ? shiftsOf(points, 0, left, width) : [0];
    const shiftsY = joined ? shiftsOf(points, 1, top, height) : [0];
    pen.fillStyle = pen.strokeStyle = color;
    pen.lineWidth = pixels * devicePixelRatio;
    for (const [shiftX, shiftY] of shiftsX.flatMap((x) => shiftsY.map((y) => [x, y]))) {
      pen.beginPath();
      for (let i = 0; i < points.length; i += 2) {
        pen.lineTo((points[i] + left + shiftX) * scale, (points[i + 1] + top + shiftY) * scale);
      }
      if (pixels > 0) pen.stroke();
      else pen.fill();
    }
  }
}

/**
 * Rounds down, where the canvas's own blending would stop fading and leave ghosts.
 * @param {CanvasRenderingContext2D} pen
 * @param {number} keep
 */
function fade(pen, keep) {
  const image = pen.getImageData(0, 0, pen.canvas.width, pen.canvas.height);
  const { data } = image;
  for (let alpha = 3; alpha < data.length; alpha += 4) data[alpha] = Math.floor(data[alpha] * keep);
  pen.putImageData(image, 0, 0);
}

/**
 * The shifts along one axis at which some of a shape is within half a world of the center.
 * @param {Float32Array} points
 * @param {number} axis
 * @param {number} offset
 * @param {number} length
 */
function shiftsOf(points, axis, offset, length) {
  const beyond = (/** @type {number} */ side) =>
    points.some((at, i) => i % 2 === axis && side * (at + offset) > length / 2);
  return [0, ...[-1, 1].filter(beyond).map((side) => -side * length)];
}
