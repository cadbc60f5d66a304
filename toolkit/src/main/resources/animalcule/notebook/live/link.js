/** @import { Frame, Input, WidgetModel } from "./types.js" */
import { uniqueName } from "./dom.js";

// The kernel takes one message every 50 ms, for all its views and cells together.
const INPUT_GAP_MS = 60;
const CONFIRMATION_GAP_MS = 110;
const MOST_UNHEARD = 3;
const MOST_STROKES = 64;

// Longer than the kernel's heartbeat.
const SILENCE_MS = 15_000;

/** This page's messages to the kernel: its input, gathered into few, and word of the frames that it has painted. */
export class Link {
  page = uniqueName();
  #model;
  #watching = false;
  #hello = false;
  #number = 0;
  #painted = 0;
  #paintedAt = 0;
  #confirmed = 0;
  #sentAt = -Infinity;
  #inputSentAt = -Infinity;
  #timer = 0;
  #silenceTimer = 0;
  #broken = false;

  /** @type {{input: Input, buffer?: ArrayBuffer}[]} */
  #waiting = [];

  /** @type {{number: number, at: number}[]} */
  #unheard = [];

  /** @param {WidgetModel} model */
  constructor(model) {
    this.#model = model;
  }

  /** Whether the kernel has seen all input, so that its state may replace what the controls show. */
  get settled() {
    return this.#waiting.length === 0 && this.#unheard.length === 0;
  }

  /** How long the oldest input has gone unanswered, in milliseconds. */
  get delay() {
    return this.#unheard.length === 0 ? 0 : performance.now() - this.#unheard[0].at;
  }

  /** Whether the kernel is gone for good, as after a restart. */
  get broken() {
    return this.#broken;
  }

  /** @param {boolean} watching */
  watch(watching) {
    if (watching === this.#watching) return;
    this.#watching = watching;
    this.#hello = watching;
    this.#flush();
    this.#expectFrames(SILENCE_MS);
  }

  /**
   * @param {Input} input
   * @param {ArrayBuffer} [buffer]
   */
  send(input, buffer) {
    const last = this.#waiting.at(-1)?.input;
    const replaces = "value" in input && last?.kind === input.kind && last.name === input.name;
    if (replaces) this.#waiting.pop();
    if (input.kind !== "tool" || "value" in input || this.#waiting.length < MOST_STROKES)
      this.#waiting.push({ input, buffer });
    this.#schedule();
  }

  /** @param {Frame} frame */
  received(frame) {
    const heard = frame.heard[this.page] ?? 0;
    this.#unheard = this.#unheard.filter((message) => message.number > heard);
    this.#expectFrames(SILENCE_MS);
    this.#schedule();
  }

  /** @param {number} frame */
  painted(frame) {
    this.#painted = frame;
    this.#paintedAt = performance.now();
    this.#schedule();
  }

  /**
   * A dropped connection loses messages, so after a silence the page starts afresh.
   * @param {number} patience
   */
  #expectFrames(patience) {
    clearTimeout(this.#silenceTimer);
    if (!this.#watching) return;
    this.#silenceTimer = setTimeout(() => {
      this.#hello = true;
      this.#flush();
      this.#expectFrames(2 * patience);
    }, patience);
  }

  #schedule() {
    const hasInput = this.#waiting.length > 0 && this.#unheard.length < MOST_UNHEARD;
    const owes = this.#watching && this.#painted !== this.#confirmed;
    const due = Math.min(
      hasInput ? this.#inputSentAt + INPUT_GAP_MS : Infinity,
      owes ? this.#sentAt + CONFIRMATION_GAP_MS : Infinity,
    );
    clearTimeout(this.#timer);
    if (due < Infinity) this.#timer = setTimeout(() => this.#flush(), Math.max(0, due - performance.now()));
  }

  #flush() {
    const now = performance.now();
    // A message has room for one part of a file.
    const part = this.#waiting.findIndex(({ buffer }) => buffer);
    const batch = this.#waiting.splice(0, part < 0 ? Infinity : part + 1);
    this.#number++;
    const message = {
      page: this.page,
      number: this.#number,
      watching: this.#watching,
      hello: this.#hello,
      painted: this.#painted,
      heldMillis: Math.round(now - this.#paintedAt),
      inputs: batch.map(({ input }) => input),
    };
    try {
      this.#model.send(
        message,
        undefined,
        batch.flatMap(({ buffer }) => buffer ?? []),
      );
    } catch {
      // Jupyter leaves the view in place when it disposes of the channel, and only a failed send tells of that.
      this.#broken = true;
      return;
    }
    if (batch.length > 0) {
      this.#unheard.push({ number: this.#number, at: now });
      this.#inputSentAt = now;
    }
    this.#hello = false;
    this.#confirmed = this.#painted;
    this.#sentAt = now;
    this.#schedule();
  }
}
