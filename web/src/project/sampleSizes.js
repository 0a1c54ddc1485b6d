// Reads an experiment's sample sizes, in which a comma may part two sizes or mark thousands.

/** No sample has under ten rows, and none is written with a leading zero, so such a mark parts no two sizes. */
const THOUSANDS_MARK = /(?<=\b\d)[, ](?=\d{3}\b)|(?<=\d)[, ](?=0\d\d\b)/g;
const EITHER = /(?<![\d,])(\d\d),([1-9]\d\d)(?!,?\d)/;

/** @param {string} text */
export function sizesIn(text) {
  const sizes = text.replace(THOUSANDS_MARK, "").match(/[^\s,;]+/g) ?? [];
  return [...new Set(sizes.map(Number))].sort((a, b) => a - b);
}

/** What is wrong with a list of sizes, if anything. @param {string} text */
export function checkSizes(text) {
  const [, first, second] = text.match(EITHER) ?? [];
  if (first) return `Write ${first}${second} for one size, or “${first}, ${second}” for two.`;
  const sizes = sizesIn(text);
  const isValid = sizes.length > 0 && sizes.every((size) => Number.isSafeInteger(size) && size > 0);
  return isValid ? undefined : "Give whole numbers of rows, such as 50, 200, 1000.";
}
