export const MOST_ZOOM = 32;

/** Where the world falls on the canvas, in CSS pixels. The world's edges are joined, so it can be dragged forever. */
export class Camera {
  zoom = 1;
  x = 0.5;
  y = 0.5;
  world = { width: 1, height: 1 };
  screen = { width: 1, height: 1 };

  /** Pixels per unit. */
  get scale() {
    return this.zoom * Math.min(this.screen.width / this.world.width, this.screen.height / this.world.height);
  }

  /** @param {{width: number, height: number}} world */
  look({ width, height }) {
    if (width !== this.world.width || height !== this.world.height) {
      this.world = { width, height };
      this.reset();
    }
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
    return x - this.x - Math.round((x - this.x) / this.world.width) * this.world.width;
  }

  /** @param {number} y */
  offsetY(y) {
    return y - this.y - Math.round((y - this.y) / this.world.height) * this.world.height;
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
