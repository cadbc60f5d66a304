/** @import { WidgetModel } from "./types.js" */
import { Instrument } from "./instrument.js";
import { Link } from "./link.js";

const BUSY_AFTER_MS = 1500;
const GONE = "This view's kernel has stopped. Run the cell again.";
const BUSY = "Waiting for the kernel, which may be running a cell…";

/**
 * Joins an instrument to the kernel, for as long as it can be seen.
 * @param {{model: WidgetModel, el: HTMLElement}} widget
 */
function render({ model, el }) {
  const link = new Link(model);
  const instrument = new Instrument(model.get("declarations"), link);
  el.append(instrument.element);

  let painting = 0;
  // A raster takes a while to decode, and frames must not overtake each other.
  let painted = Promise.resolve();
  model.on("msg:custom", (message, buffers) => {
    if (message.type !== "frame") {
      if (message.page === link.page) instrument.files.receive(message, buffers);
      return;
    }
    link.received(message);
    instrument.note(message);
    // Only the latest frame is painted, so a slow page skips frames and does not fall behind.
    cancelAnimationFrame(painting);
    painting = requestAnimationFrame(() => {
      painted = painted
        .then(() => instrument.paint(message, buffers))
        .catch(reportError)
        .then(() => link.painted(message.number));
    });
  });

  let onScreen = false;
  const watch = () => link.watch(onScreen && !document.hidden);
  const sightings = new IntersectionObserver((entries) => {
    onScreen = entries[entries.length - 1].isIntersecting;
    watch();
  });
  const sizes = new ResizeObserver(() => instrument.resized());
  sightings.observe(instrument.element);
  sizes.observe(instrument.stage.element);
  document.addEventListener("visibilitychange", watch);

  const busyTimer = setInterval(() => {
    instrument.showTrouble(link.broken ? GONE : link.delay > BUSY_AFTER_MS ? BUSY : "");
  }, BUSY_AFTER_MS / 3);

  return () => {
    clearInterval(busyTimer);
    cancelAnimationFrame(painting);
    document.removeEventListener("visibilitychange", watch);
    sightings.disconnect();
    sizes.disconnect();
    instrument.hand.release();
    link.watch(false);
  };
}

export default { render };
