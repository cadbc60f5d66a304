/** @import { SceneHeader } from "./types.js" */
import { cssColor } from "./dom.js";

/** @typedef {{points: Float32Array, color: string, pixels: number}} Shape */
/** @typedef {Awaited<ReturnType<typeof readScene>>} Scene */

/**
 * Unpacks what SceneBytes.java has packed. Points are x and y in turn, in world units.
 * @param {SceneHeader} header
 * @param {DataView<ArrayBuffer>[]} buffers
 */
export async function readScene(header, [places, inks, corners, outlines, sizes, jpeg]) {
  const discs = readPoints(header, places);
  const count = discs.length / 2;
  const wide = inks.byteLength > count;
  const points = readPoints(header, corners);
  let used = 0;

  const styles = header.styles.map(([argb, pixels]) => ({ color: cssColor(argb, (argb >>> 24) / 255), pixels }));
  /** @type {Shape[]} */
  const shapes = Array.from({ length: outlines.byteLength / 8 }, (_, i) => ({
    points: points.subarray(used, (used += 2 * outlines.getUint32(8 * i, true))),
    ...styles[outlines.getUint32(8 * i + 4, true)],
  }));

  return {
    width: header.width,
    height: header.height,
    joined: header.joined,
    raster:
      header.raster.length > 0 ? { box: header.raster, image: await createImageBitmap(new Blob([jpeg])) } : undefined,
    diameter: header.diameter,
    sizes: new Uint8Array(sizes.buffer, sizes.byteOffset, sizes.byteLength),
    discs,
    inks: new Uint32Array(count).map((_, i) => (wide ? inks.getUint32(4 * i, true) : inks.getUint8(i))),
    palette: header.palette.map((rgb) => cssColor(rgb)),
    under: shapes.slice(0, header.under),
    over: shapes.slice(header.under),
  };
}

/**
 * @param {SceneHeader} world
 * @param {DataView} bytes
 */
function readPoints(world, bytes) {
  const points = new Float32Array(bytes.byteLength / 2);
  for (let i = 0; i < points.length; i++) {
    points[i] = ((bytes.getUint16(2 * i, true) / 0xffff) * 2 - 0.5) * (i % 2 === 0 ? world.width : world.height);
  }
  return points;
}
