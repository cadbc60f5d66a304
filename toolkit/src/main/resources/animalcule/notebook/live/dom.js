/**
 * An element. Strings among the children become text, never markup.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string | number>} attributes
 * @param {(Node | string)[]} children
 */
export function make(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    element.setAttribute(name, String(value));
  }
  element.append(...children);
  return element;
}

/**
 * @param {string} text
 * @param {() => void} action
 * @param {Record<string, string>} attributes
 */
export function button(text, action, attributes = {}) {
  const element = make("button", { type: "button", ...attributes }, text);
  element.addEventListener("click", action);
  return element;
}

/**
 * A section that folds away.
 * @param {string} title
 * @param {Node[]} children
 */
export function fold(title, ...children) {
  return make("details", {}, make("summary", {}, title), make("div", { class: "al-fold" }, ...children));
}

/**
 * Changes a text only if it differs, so that screen readers do not repeat it.
 * @param {Node} node
 * @param {string} text
 */
export function setText(node, text) {
  if (node.textContent !== text) node.textContent = text;
}

/** A name that no other element or page has. */
export function uniqueName() {
  return `al-${crypto.getRandomValues(new Uint32Array(2)).join("-")}`;
}

/** @param {string} name */
export function spoken(name) {
  return name.replaceAll(/[_-]/g, " ");
}

/** @param {string} name */
export function titled(name) {
  return spoken(name).replace(/^./, (first) => first.toUpperCase());
}

const WHOLE = new Intl.NumberFormat("en-US", { maximumFractionDigits: 0 });
const FRACTION = new Intl.NumberFormat("en-US", { maximumSignificantDigits: 3 });

/** @param {number} value */
export function formatted(value) {
  if (Number.isNaN(value)) return "–";
  return (Math.abs(value) >= 1000 ? WHOLE : FRACTION).format(value);
}

/**
 * @param {number} rgb
 * @param {number} opacity
 */
export function cssColor(rgb, opacity = 1) {
  return `rgb(${(rgb >> 16) & 255} ${(rgb >> 8) & 255} ${rgb & 255} / ${opacity})`;
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {CanvasRenderingContext2DSettings} [settings]
 */
export function penOf(canvas, settings) {
  return /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", settings));
}

/**
 * Gives a canvas one pixel for each of the screen's.
 * @param {HTMLCanvasElement} canvas
 * @param {Element} shown the element whose size it takes
 */
export function fitCanvas(canvas, shown = canvas) {
  const width = Math.max(1, Math.round(shown.clientWidth * devicePixelRatio));
  const height = Math.max(1, Math.round(shown.clientHeight * devicePixelRatio));
  if (canvas.width !== width || canvas.height !== height) {
    canvas.width = width;
    canvas.height = height;
  }
}

/** @param {number} rgb */
export function swatch(rgb) {
  return make("i", { class: "al-swatch", style: `background: ${cssColor(rgb)}` });
}

/**
 * Whether the browser allowed it.
 * @param {string} text
 */
export async function copyText(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}
