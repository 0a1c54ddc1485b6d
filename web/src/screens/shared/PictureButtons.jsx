/** @import { Note } from "../../canvas/caption.jsx" */
import { Download } from "lucide-preact";
import { addCaption } from "../../canvas/caption.jsx";
import { pictureOfGraph } from "../../canvas/graphPicture.js";
import { download } from "../../commands/export.js";
import { pngOf, svgOf } from "../../files/picture.js";
import { report } from "../../state/notices.js";
import { Button } from "../../widgets/buttons.jsx";

const MARGIN = 12;

/** @typedef {(...picture: Parameters<typeof svgOf>) => Blob | Promise<Blob>} Take */

/** @typedef {{ canvas: import("preact").ComponentChild, notes: Note[] }} Scene */

/** Saves a canvas. `scene` throws rather than give a stale one. @param {{ name: string, scene: () => Scene | Promise<Scene> }} props */
export const PictureButtons = ({ name, scene }) => (
  <SaveButtons
    name={name}
    what="the whole graph"
    picture={async (take) => {
      const { canvas, notes } = await scene();
      return pictureOfGraph(canvas, notes, take);
    }}
  />
);

/** Saves a chart. @param {{ name: string, svg: { current: SVGSVGElement | null }, notes: Note[] }} props */
export const ChartButtons = ({ name, svg, notes }) => (
  <SaveButtons
    name={name}
    what="the chart"
    picture={(take) => pictureOfChart(/** @type {SVGSVGElement} */ (svg.current), notes, take)}
  />
);

/** @type {(svg: SVGSVGElement, notes: Note[], take: Take) => ReturnType<Take>} */
function pictureOfChart(svg, notes, take) {
  const { width, height } = svg.viewBox.baseVal;
  const drawn = { x: -MARGIN, y: -MARGIN, width: width + 2 * MARGIN, height: height + 2 * MARGIN };
  const copy = /** @type {SVGSVGElement} */ (svg.cloneNode(true));
  svg.after(copy);
  try {
    return take(copy, addCaption(copy, drawn, [], notes));
  } finally {
    copy.remove();
  }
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
