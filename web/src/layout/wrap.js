/** A flag, or a character with its accents and joined emoji. Firefox 115 has no Intl.Segmenter. */
const LETTER = /\p{RI}{2}|.(?:\p{M}|\p{Emoji_Modifier}|\u200d.)*/gsu;

/** After spaces and joining marks, and at the humps of camelCase. */
const BREAK = /(?<=[\s_/-])(?=\S)|(?<=\p{L}\.)(?=\p{L})|(?<=\p{Ll})(?=\p{Lu}\p{Ll})/u;

/** A word may be this much wider than a line before it is broken. */
const OVERHANG = 1.3;

/** @type {(text: string) => string[]} */
export const lettersOf = (text) => text.match(LETTER) ?? [];

/**
 * Breaks a text into the fewest lines of a width, and makes them even. Joined, they give the text back.
 * @param {string} text
 * @param {number} width
 * @param {(text: string) => number} measure
 * @param {number} [overhang] 1 where no line may pass the width
 */
export function wrap(text, width, measure, overhang = OVERHANG) {
  const pieces = text.split(BREAK).flatMap((word) => (measure(word) > overhang * width ? lettersOf(word) : [word]));
  /** @param {number} limit */
  const fill = (limit) => {
    const lines = [""];
    for (const piece of pieces) {
      const line = lines[lines.length - 1];
      if (line && measure((line + piece).trimEnd()) > limit) lines.push(piece);
      else lines[lines.length - 1] += piece;
    }
    return lines;
  };
  const fewest = fill(width);
  if (fewest.length === 1) return fewest;
  return (
    [0.6, 0.7, 0.8, 0.9].map((share) => fill(share * width)).find(({ length }) => length === fewest.length) ?? fewest
  );
}
