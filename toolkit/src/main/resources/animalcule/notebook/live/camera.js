export const MOST_ZOOM = 32;

/** Where the world falls on the canvas, in CSS pixels. A world whose edges are joined can be dragged forever. */
export class Camera {
  zoom = 1;
  x = 0.5;
  y = 0.5;
  world = { width: 1, height: 1, joined: true };
  screen = { width: 1, height: 1 };

  /** Pixels per unit. */
  get scale() {
    return this.zoom * Math.min(this.screen.width / this.world.width, this.screen.height / this.world.height);
  }

  /** @param {{width: number, height: number, joined: boolean}} world */
  look({ width, height, joined }) {
    if (width !== this.world.width || height !== this.world.height || joined !== this.world.joined) {
      this.world = { width, height, joined };
      this.reset();
    }
  }

  /** Stops the view at a world's walls. */
  keepInside() {
    if (this.world.joined) return;
    const inside = (/** @type {number} */ center, /** @type {number} */ length, /** @type {number} */ pixels) => {
      const half = Math.min(length, pixels / this.scale) / 2;
      return Math.max(half, Math.min(length - half, center));
    };
    this.x = inside(this.x, this.world.width, this.screen.width);
    this.y = inside(this.y, this.world.height, this.screen.height);
  }

  reset() {
    this.zoom = 1;
    this.x = this.world.width / 2;
    this.y = this.world.height / 2;
  }

  /**
   * @param {number} column
   * @param {number} row
   */
  toWorld(column, row) {
    return {
      x: this.x + (column - this.screen.width / 2) / this.scale,
      y: this.y + (row - this.screen.height / 2) / this.scale,
    };
  }

  /**
   * The way from the center to the nearest image of a coordinate.
   * @param {number} x
   */
  offsetX(x) {
    return x - this.x - (this.world.joined ? Math.round((x - this.x) / this.world.width) * this.world.width : 0);
  }

  /** @param {number} y */
  offsetY(y) {
    return y - this.y - (this.world.joined ? Math.round((y - this.y) / this.world.height) * this.world.height : 0);
  }

  /**
   * Drags the world by so many pixels.
   * @param {number} across
   * @param {number} down
   */
  pan(across, down) {
    this.x -= across / this.scale;
    this.y -= down / this.scale;
  }

  /**
   * Keeps the point under a pixel where it is.
   * @param {number} factor
   */
  magnify(factor, column = this.screen.width / 2, row = this.screen.height / 2) {
    const before = this.toWorld(column, row);
    this.zoom = Math.max(1, Math.min(MOST_ZOOM, this.zoom * factor));
    const after = this.toWorld(column, row);
    this.x += before.x - after.x;
    this.y += before.y - after.y;
  }
}
