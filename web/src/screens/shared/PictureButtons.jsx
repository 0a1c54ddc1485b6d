import { Download } from "lucide-preact";
import { pictureOfGraph } from "../../canvas/graphPicture.js";
import { download } from "../../commands/export.js";
import { pngOf, svgOf } from "../../files/picture.js";
import { report } from "../../state/notices.js";
import { Button } from "../../widgets/buttons.jsx";

/** @type {(format: string, take: (...picture: Parameters<typeof svgOf>) => Blob | Promise<Blob>) => Promise<void>} */
async function save(format, take) {
  try {
    download(`-network.${format.toLowerCase()}`, await pictureOfGraph(document.body, take));
  } catch (error) {
    report(error, "The picture could not be made. ");
  }
}

/** Saves the canvas that is on screen. */
export function PictureButtons() {
  return Object.entries({ SVG: svgOf, PNG: pngOf }).map(([format, take]) => (
    <Button
      key={format}
      look="quiet"
      icon={Download}
      title={`Save the whole graph as a picture (${format})`}
      onClick={() => save(format, take)}
    >
      {format}
    </Button>
  ));
}
