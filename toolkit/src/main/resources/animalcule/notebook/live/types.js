// The shapes of what the kernel sends. Only the type checker reads this file.

/**
 * @typedef {object} Parameter
 * @property {string} name
 * @property {string} help
 * @property {string} unit
 * @property {boolean} [live]
 * @property {"number" | "flag" | "choice" | "color" | "text" | "matrix"} kind
 * @property {boolean} [whole]
 * @property {number} [min] where its slider begins; one with no ends has no slider
 * @property {number} [max]
 * @property {string[]} [choices]
 */

/** @typedef {{name: string, help: string, stroke: "brush" | "ring" | "stamp" | "hold" | "look", opposite: string, next: string}} Tool */
/** @typedef {{name: string, help: string, whole: boolean}} Measurement */

/**
 * @typedef {object} Declarations
 * @property {string} model
 * @property {{name: string, help: string}[]} presets
 * @property {Parameter[]} parameters
 * @property {Parameter[]} appearance
 * @property {Measurement[]} measurements
 * @property {Tool[]} tools
 * @property {boolean} keepsSandbox
 * @property {boolean} readOnly whether it can only be watched
 * @property {number[]} speeds
 * @property {string[]} formats
 * @property {number} largestUpload
 */

/** @typedef {string | number | boolean} Value */

/**
 * @typedef {object} State
 * @property {boolean} playing
 * @property {string} speed
 * @property {string} preset
 * @property {string} seed
 * @property {Record<string, Value>} parameters
 * @property {Record<string, Value>} appearance
 * @property {boolean} following
 * @property {string} message
 * @property {number} runs
 * @property {string} code
 * @property {{meaning: string, rgb: number}[]} kinds
 * @property {{rows: number[][], text: string}} [matrix]
 */

/**
 * @typedef {object} SceneHeader
 * @property {number} width
 * @property {number} height
 * @property {boolean} joined whether the world's edges meet
 * @property {number[]} raster its left, top, width and height, if there is one
 * @property {number} diameter
 * @property {number} stride one disc in so many was sent
 * @property {number[]} palette
 * @property {[argb: number, pixels: number][]} styles
 * @property {number} under how many of the shapes lie under the discs
 * @property {{meaning: string, rgb: number}[]} legend
 */

/** @typedef {{title: string, x: number, y: number, radius: number, facts: Record<string, string>}} Sight */
/** @typedef {{step: number, scene: SceneHeader}} World */
/** @typedef {{title: string, columns: string[], rows: (string | number)[][]}} Report */
/** @typedef {{step: number, summary: string, stats: Record<string, number | string>, tables: Report[]}} Readings */

/**
 * @typedef {object} Frame
 * @property {"frame"} type
 * @property {number} number
 * @property {Record<string, number>} heard
 * @property {number} millisPerStep
 * @property {boolean} exporting
 * @property {World} [world]
 * @property {Readings} [readings] only now and then while it plays
 * @property {State} [state] only when it has changed
 * @property {Sight} [sight]
 */

/**
 * @typedef {{type: "progress", page: string, share: number, text: string}
 *   | {type: "notice", page: string, text: string}
 *   | {type: "file", page: string, name: string}} Delivery
 */

/** @typedef {{kind: string, name?: string} & Record<string, Value | undefined>} Input */

/**
 * The part of anywidget's model that is used.
 * @typedef {object} WidgetModel
 * @property {(key: "declarations") => Declarations} get
 * @property {(content: object, callbacks?: undefined, buffers?: ArrayBuffer[]) => void} send
 * @property {(event: "msg:custom", listener: (message: Frame | Delivery, buffers: DataView<ArrayBuffer>[]) => void) => void} on
 */

export {};
