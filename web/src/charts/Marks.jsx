/** @import { Size } from "./plots.js" */
import { useLayoutEffect, useRef } from "preact/hooks";
import "./figure.css";

/**
 * Takes a plot's marks and leaves its style element, which the page's security policy forbids.
 * @template Subject
 * @param {Size & { x?: number, y?: number, of: Subject, draw: (subject: Subject, size: Size) => Element }} props
 */
export function Marks({ draw, of, x = 0, y = 0, width, height }) {
  const group = useRef(/** @type {SVGGElement | null} */ (null));
  useLayoutEffect(
    () => group.current?.replaceChildren(...draw(of, { width, height }).querySelectorAll(":scope > g")),
    [draw, of, width, height],
  );
  // biome-ignore lint/a11y/noAriaHiddenOnFocusable: a group takes no focus, and Plot labels its marks only by kind.
  return <g ref={group} class="figure-part" aria-hidden="true" transform={`translate(${x} ${y})`} />;
}
