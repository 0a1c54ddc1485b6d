// Bytes as ASCII text that can stand unescaped in a string of an inline script. Seven digits hold six bytes, which adds
// a sixth to their size where base64 adds a third. 116 is the least base whose seventh power passes 2⁴⁸.

const BASE = 116;
const GROUP_BYTES = 6;
const GROUP_DIGITS = 7;
const HALF = 2 ** 24;

/** What would end the string or the script, and what HTML, editors or terminals treat specially. */
const UNSAFE = '"\\<\0\t\n\v\f\r\x1a\x1b\x7f';

/** The character code of each digit. */
const CODES = [...Array(128).keys()].filter((code) => !UNSAFE.includes(String.fromCharCode(code)));

/** The first digit says how many zeros fill up the last group. @param {Uint8Array} bytes */
export function toBase116(bytes) {
  const groups = Math.ceil(bytes.length / GROUP_BYTES);
  const codes = new Uint8Array(1 + groups * GROUP_DIGITS);
  codes[0] = CODES[groups * GROUP_BYTES - bytes.length];
  for (let group = 0; group < groups; group++) {
    let value = 0;
    for (let i = 0; i < GROUP_BYTES; i++) value = value * 256 + (bytes[group * GROUP_BYTES + i] ?? 0);
    for (let i = GROUP_DIGITS; i > 0; i--) {
      codes[group * GROUP_DIGITS + i] = CODES[value % BASE];
      value = Math.floor(value / BASE);
    }
  }
  return new TextDecoder().decode(codes);
}

/** @param {string} text */
export function fromBase116(text) {
  const digits = Uint8Array.from({ length: 128 }, (_, code) => CODES.indexOf(code));
  const bytes = new Uint8Array(((text.length - 1) / GROUP_DIGITS) * GROUP_BYTES);
  for (let read = 1, written = 0; read < text.length; ) {
    let value = 0;
    for (let i = 0; i < GROUP_DIGITS; i++) value = value * BASE + digits[text.charCodeAt(read++)];
    // Shifts see only the lowest 32 bits, and each byte keeps only the lowest 8.
    const high = Math.floor(value / HALF);
    for (let shift = 16; shift >= 0; shift -= 8) bytes[written++] = high >> shift;
    for (let shift = 16; shift >= 0; shift -= 8) bytes[written++] = value >> shift;
  }
  return bytes.subarray(0, bytes.length - digits[text.charCodeAt(0)]);
}
