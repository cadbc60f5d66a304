/** @import { SceneHeader, ShapeHeader } from "./types.js" */
import { cssColor } from "./dom.js";

/** @typedef {{points: Float32Array, color: string, pixels: number}} Shape */
/** @typedef {Awaited<ReturnType<typeof readScene>>} Scene */

/**
 * Unpacks what SceneBytes.java has packed. Points are x and y in turn, in world units.
 * @param {SceneHeader} header
 * @param {DataView<ArrayBuffer>[]} buffers
 */
export async function readScene(header, [places, inks, corners, sizes, jpeg]) {
  const discs = readPoints(header, places);
  const count = discs.length / 2;
  const wide = inks.byteLength > count;
  const points = readPoints(header, corners);
  let used = 0;

  /** @type {(shape: ShapeHeader) => Shape} */
  const readShape = ([length, argb, pixels]) => ({
    points: points.subarray(used, (used += 2 * length)),
    color: cssColor(argb, (argb >>> 24) / 255),
    pixels,
  });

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
    under: header.under.map(readShape),
    over: header.over.map(readShape),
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
