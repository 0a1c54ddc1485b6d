// Turns an SVG on the page into a picture that stands alone: styles resolved, and text still text.

const SVG = "http://www.w3.org/2000/svg";
const PNG_SCALE = 3;
/** Every browser can make a canvas with sides this long and, as iOS limits it, this many pixels. */
const MAX_PNG = { side: 8192, pixels: 4096 * 4096 };

/** What XML cannot hold, in text or in an attribute, though a name may. */
const NOT_XML = /[^\P{Cc}\t\n]|[\p{Cs}\ufffe\uffff]/gu;

/** Inherited styles, which are written only where an element differs from its parent. */
const INHERITED = (
  "fill fill-opacity fill-rule stroke stroke-width stroke-opacity stroke-dasharray stroke-linecap stroke-linejoin " +
  "paint-order marker-start marker-end visibility font-family font-size font-style font-weight text-anchor"
).split(" ");

/** Other styles, which are written only where an element differs from the default given here. */
const OWN = new Map([
  ["opacity", "1"],
  ["dominant-baseline", "auto"],
  ["text-decoration", "none"],
  ["rx", "auto"],
]);

/** @typedef {{ x: number, y: number, width: number, height: number }} Frame */

/**
 * Pictures are light whatever the page's theme, since they end up on paper and slides.
 * @param {SVGSVGElement} svg
 * @param {Frame} [frame] the part to keep; by default the viewBox
 */
export function svgOf(svg, frame = svg.viewBox.baseVal) {
  const theme = document.documentElement.classList;
  theme.add("on-paper");
  for (const transition of svg.getAnimations({ subtree: true })) {
    if (transition instanceof CSSTransition) transition.finish();
  }
  const copy = resolved(svg);
  theme.remove("on-paper");

  const { x, y, width, height } = frame;
  copy.removeAttribute("transform");
  setAll(copy, { viewBox: `${x} ${y} ${width} ${height}`, width, height });
  copy.prepend(setAll(document.createElementNS(SVG, "rect"), { x, y, width, height, fill: "white", stroke: "none" }));
  const text = new XMLSerializer().serializeToString(copy).replace(NOT_XML, "\ufffd");
  return new Blob([text, "\n"], { type: "image/svg+xml" });
}

/** @type {(svg: SVGSVGElement, frame?: Frame) => Promise<Blob>} */
export async function pngOf(svg, frame) {
  const image = new Image();
  image.src = URL.createObjectURL(svgOf(svg, frame));
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  const canvas = new OffscreenCanvas(...pngSize(image));
  const context = canvas.getContext("2d");
  if (!context) throw new Error("The browser has no room to draw a PNG. Save it as SVG instead.");
  context.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob();
}

/** A picture's width and height in the pixels of its PNG. @type {(size: { width: number, height: number }) => [number, number]} */
export function pngSize({ width, height }) {
  const { side, pixels } = MAX_PNG;
  const scale = Math.min(PNG_SCALE, side / Math.max(width, height), Math.sqrt(pixels / (width * height)));
  return [Math.floor(width * scale), Math.floor(height * scale)];
}

/**
 * A copy whose look is all in its attributes, which every drawing program reads.
 * @type {(element: Element, parent?: CSSStyleDeclaration) => Element}
 */
function resolved(element, parent) {
  const style = getComputedStyle(element);
  const copy = document.createElementNS(SVG, element.localName);
  for (const { name, value } of element.attributes) {
    if (!/^(class$|style$|tabindex$|xmlns|data-)/.test(name) && !INHERITED.includes(name))
      copy.setAttribute(name, value);
  }
  for (const name of [...INHERITED, ...OWN.keys()]) {
    const value = style.getPropertyValue(name);
    if (value && value !== (OWN.get(name) ?? parent?.getPropertyValue(name))) copy.setAttribute(name, value);
  }
  if (style.transform !== "none") copy.setAttribute("transform", style.transform);
  for (const child of element.childNodes) {
    if (child instanceof Text) copy.append(child.data);
    else if (child instanceof Element && isShown(child)) copy.append(resolved(child, style));
  }
  return copy;
}

/** @type {(element: Element) => boolean} */
const isShown = (element) =>
  !(element instanceof SVGGraphicsElement && !element.matches("defs") && getComputedStyle(element).display === "none");

/** @type {(element: Element, attributes: Record<string, string | number>) => Element} */
function setAll(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  return element;
}
