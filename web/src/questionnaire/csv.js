// Writes cells as engine/internal/data/table/write.go does, since a questionnaire holds no engine.

/** A spreadsheet that is set to another separator overlooks our quotes, and starts a cell after any of these breaks. */
const INNER_FORMULA = /([;\t\r\n])('*[ "]*[-=+@])/g;
const FORMULA = /^'*[-=+@\t\r]/;
const SIGNED_NUMBER = /^[-+]((\d+\.?\d*|\.\d+)(e[-+]?\d+)?|inf|infinity)$/i;

/** Puts an apostrophe before each would-be formula. The engine takes it off again. @param {string} cell */
function guard(cell) {
  const guarded = cell.replace(INNER_FORMULA, "$1'$2");
  return FORMULA.test(guarded) && !SIGNED_NUMBER.test(guarded) ? `'${guarded}` : guarded;
}

/** @param {string} cell */
const enquote = (cell) => (/[,;|\t"\r\n]|^\s/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell);

/** CSV that a spreadsheet will not run as formulas. @param {string[][]} rows */
export const csv = (rows) => rows.map((row) => `${row.map((cell) => enquote(guard(cell))).join(",")}\n`).join("");
