/**
 * Moves the focus round a row or column of buttons, by arrow keys, Home and End.
 * @param {KeyboardEvent & { currentTarget: HTMLElement }} event from the element that holds them
 * @param {string} back the key for the previous one
 * @param {string} forth the key for the next one
 * @returns {HTMLElement | undefined} the button that it moved to
 */
export function rove(event, back, forth) {
  const items = [...event.currentTarget.querySelectorAll("button")].filter((item) => !item.disabled);
  const at = items.findIndex((item) => item.matches(":focus"));
  const to = { [back]: at - 1, [forth]: (at + 1) % items.length, Home: 0, End: -1 }[event.key];
  if (to === undefined) return;
  event.preventDefault();
  items.at(to)?.focus();
  return items.at(to);
}
