// Two right-to-left names with only signs between them would be shown as one run, in which "a → b" points at a.
// The command line has the same rule, in engine/cmd/credence/bidi.go.

const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;
const OUR_WORDING = /[A-Za-z→←↔—·=“\n\u2068]/;
const WORD_PART = String.raw`[^\s→←↔—·=“”,:;.?(){}\u2068\u2069]`;
const WORD = `(?<!${WORD_PART})${WORD_PART}*${RIGHT_TO_LEFT.source}${WORD_PART}*`;
const STRETCH = new RegExp(String.raw`\u2068[^\u2069]*\u2069|“[^“”\u2068]*”|${WORD}(?: (?:\d+ )*${WORD})*`, "gu");

/** Puts each right-to-left name in a text between Unicode's isolates (UAX #9). Other text stays as it is. @param {string} text */
export function isolated(text) {
  if (!RIGHT_TO_LEFT.test(text)) return text;
  if (!OUR_WORDING.test(text)) return `\u2068${text}\u2069`;
  return text.replace(STRETCH, (part) => {
    if (part.startsWith("\u2068") || !RIGHT_TO_LEFT.test(part)) return part;
    return part.startsWith("“") ? `“\u2068${part.slice(1, -1)}\u2069”` : `\u2068${part}\u2069`;
  });
}
