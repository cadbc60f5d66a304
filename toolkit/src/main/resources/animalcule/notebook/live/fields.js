/** @import { Parameter, Value } from "./types.js" */
import { make, spoken, titled, uniqueName } from "./dom.js";

/** @typedef {{element: HTMLElement, show: (value: Value) => void}} Field */

/**
 * The labeled control for a declared parameter. The kernel judges the values, so a typed one may be beyond the slider.
 * @param {Parameter} parameter
 * @param {(value: string) => void} change
 * @returns {Field}
 */
export function field(parameter, change) {
  const id = uniqueName();
  const unit = parameter.unit ? [" ", make("small", {}, parameter.unit)] : [];
  const label = make("label", { for: id }, titled(parameter.name), ...unit);
  const described = { id, "aria-description": parameter.help };
  const control =
    parameter.kind === "choice"
      ? make("select", described, ...(parameter.choices ?? []).map((value) => make("option", { value }, spoken(value))))
      : make("input", { ...described, type: parameter.kind === "flag" ? "checkbox" : parameter.kind, step: "any" });
  const element = make("div", { class: `al-field al-${parameter.kind}`, title: parameter.help }, label, control);
  const slider = sliderFor(parameter);
  const isEdited = commitOnEntry(control, () =>
    change(control instanceof HTMLInputElement && parameter.kind === "flag" ? String(control.checked) : control.value),
  );
  if (slider) {
    element.append(slider);
    slider.addEventListener("input", () => (control.value = slider.value));
    // One that restarts the run waits until it is let go.
    slider.addEventListener(parameter.live === false ? "change" : "input", () => change(slider.value));
  }
  return {
    element,
    show(value) {
      if (control instanceof HTMLInputElement && parameter.kind === "flag") control.checked = value === true;
      else if (!isEdited()) control.value = String(value);
      if (slider && !slider.matches(":active")) slider.value = String(value);
    },
  };
}

/**
 * Calls back when an edit ends. Returns the test for whether one is under way.
 * @param {HTMLElement} control
 * @param {() => void} commit
 */
export function commitOnEntry(control, commit) {
  let edited = false;
  const end = () => {
    if (!edited) return;
    edited = false;
    commit();
  };
  control.addEventListener("input", () => (edited = true));
  control.addEventListener("change", end);
  control.addEventListener("blur", end);
  control.addEventListener("keydown", ({ key }) => key === "Enter" && end());
  return () => edited;
}

/**
 * Fields for several parameters.
 * @param {Parameter[]} parameters
 * @param {(name: string, value: string) => void} change
 */
export function fieldSet(parameters, change) {
  const fields = parameters.map((parameter) => field(parameter, (value) => change(parameter.name, value)));
  return {
    elements: fields.map(({ element }) => element),
    /** @param {Record<string, Value>} values */
    show: (values) => fields.forEach(({ show }, i) => show(values[parameters[i].name])),
  };
}

/**
 * Radio buttons that look like one segmented button.
 * @param {string} title
 * @param {{value: string, text: string, help: string}[]} options
 * @param {(value: string) => void} change
 * @returns {Field}
 */
export function segments(title, options, change) {
  const name = uniqueName();
  const radios = options.map(({ value, help }) =>
    make("input", { type: "radio", name, value, "aria-description": help }),
  );
  const labels = options.map(({ text, help }, i) => make("label", { title: help }, radios[i], make("span", {}, text)));
  for (const radio of radios) radio.addEventListener("change", () => change(radio.value));
  return {
    element: make("div", { class: "al-segments", role: "radiogroup", "aria-label": title }, ...labels),
    show: (value) => radios.forEach((radio) => (radio.checked = radio.value === value)),
  };
}

/** @param {Parameter} parameter */
function sliderFor({ name, min, max, help, whole }) {
  if (min === undefined || max === undefined) return undefined;
  const step = `1e${Math.max(whole ? 0 : -Infinity, Math.floor(Math.log10((max - min) / 75)))}`;
  return make("input", { type: "range", min, max, step, "aria-label": titled(name), "aria-description": help });
}
