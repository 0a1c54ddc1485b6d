// A network file as a project holds it: XMLBIF in UTF-8, whatever the format and encoding that it came in.
/** @import { NetworkText, File as EngineFile } from "../engine/protocol" */
import { call, fileBlob } from "../engine/client.js";

/** The network travels inside the project, which is stored at every edit. */
const MAX_NETWORK_MB = 10;

/** @type {(file: EngineFile) => Promise<NetworkText>} */
export async function networkText(file) {
  if (fileBlob(file).size > MAX_NETWORK_MB * 1e6) {
    throw new Error(
      `${file.name} is over ${MAX_NETWORK_MB} MB, the most that a project holds. Use a smaller network, or a sample saved as CSV.`,
    );
  }
  const { text } = await call("writeNetwork", { model: { network: file }, format: "xmlbif" });
  return { name: file.name, text };
}
