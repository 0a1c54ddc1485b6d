import { Download } from "lucide-preact";
import { pictureOfGraph } from "../../canvas/graphPicture.js";
import { download } from "../../commands/export.js";
import { pngOf, svgOf } from "../../files/picture.js";
import { report } from "../../state/notices.js";
import { Button } from "../../widgets/buttons.jsx";

const MARGIN = 12;

/** @typedef {(...picture: Parameters<typeof svgOf>) => Blob | Promise<Blob>} Take */

/** Saves the canvas that is on screen. */
export const PictureButtons = () => (
  <SaveButtons name="network" what="the whole graph" picture={(take) => pictureOfGraph(document.body, take)} />
);

/** Saves a chart. @param {{ name: string, svg: { current: SVGSVGElement | null } }} props */
export const ChartButtons = ({ name, svg }) => (
  <SaveButtons
    name={name}
    what="the chart"
    picture={(take) => take(...withMargin(/** @type {SVGSVGElement} */ (svg.current)))}
  />
);

/** @type {(svg: SVGSVGElement) => Parameters<Take>} */
function withMargin(svg) {
  const { width, height } = svg.viewBox.baseVal;
  return [svg, { x: -MARGIN, y: -MARGIN, width: width + 2 * MARGIN, height: height + 2 * MARGIN }];
}

/** @param {{ name: string, what: string, picture: (take: Take) => ReturnType<Take> }} props */
function SaveButtons({ name, what, picture }) {
  /** @type {(format: string, take: Take) => Promise<void>} */
  async function save(format, take) {
    try {
      download(`-${name}.${format.toLowerCase()}`, await picture(take));
    } catch (error) {
      report(error, "The picture could not be made. ");
    }
  }
  return Object.entries({ SVG: svgOf, PNG: pngOf }).map(([format, take]) => (
    <Button
      key={format}
      look="quiet"
      icon={Download}
      title={`Save ${what} as a picture (${format})`}
      onClick={() => save(format, take)}
    >
      {format}
    </Button>
  ));
}
