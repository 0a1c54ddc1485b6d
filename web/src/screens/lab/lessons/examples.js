// The lessons' examples, laid out wide and low so that names stay large under the coach on a small laptop.
/** @import { Example } from "../../../state/lesson.js" */

const CELL = { width: 180, height: 72 };

/** @type {(name: string, cells: Record<string, [column: number, row: number]>) => Example} */
const placed = (name, cells) => ({
  name,
  positions: new Map(
    Object.entries(cells).map(([variable, [column, row]]) => [
      variable,
      { x: column * CELL.width, y: row * CELL.height },
    ]),
  ),
});

export const GARDEN = placed("garden", {
  Season: [0, 1],
  Sprinkler: [0.8, 0],
  Rain: [0.8, 2],
  "Wet grass": [1.6, 1],
  Slippery: [2.5, 1],
});

/** The same days, with the true arrows stated as certain. */
export const KNOWN_GARDEN = { ...GARDEN, name: "garden-known" };

export const LARGE_CLINIC = placed("asia-large", {
  "Visit to Asia": [0, 0],
  Tuberculosis: [1, 0],
  Smoking: [0, 1.5],
  "Lung cancer": [1, 1],
  Bronchitis: [1.3, 2],
  "TB or cancer": [2.1, 0.5],
  "Abnormal X-ray": [3.2, 0.2],
  Breathless: [3.2, 1.7],
});

export const SMALL_CLINIC = { ...LARGE_CLINIC, name: "asia-small" };

export const FIELD = placed("field", {
  Rainfall: [0, 0],
  Slope: [0, 1.8],
  "Soil moisture": [1, 0.9],
  Weeds: [1, 3],
  Yield: [2.2, 0.9],
  "Stem borer": [3.2, 0],
  Fertiliser: [2.1, 3],
  "Leaf colour": [3.2, 2.1],
});

export const BEANS = placed("beans", {
  Watering: [0, 0],
  "Soil moisture": [0, 2],
  "New leaves": [1.4, 2],
  Aphids: [1.4, 0],
  Ladybirds: [3, 0],
  "Crop height": [3, 2],
  "Weed cover": [3, 3],
});
