// A network file as a project holds it: UTF-8 text.
/** @import { NetworkText, File as EngineFile } from "../engine/protocol" */
import { call, fileBlob } from "../engine/client.js";

/** The network travels inside the project, which is stored at every edit. */
const MAX_NETWORK_MB = 10;

/** @type {(blob: File) => Promise<NetworkText>} */
export async function networkText(blob) {
  if (blob.size > MAX_NETWORK_MB * 1e6) {
    throw new Error(
      `${blob.name} is over ${MAX_NETWORK_MB} MB, the most that a project holds. Use a smaller network, or a sample saved as CSV.`,
    );
  }
  return { name: blob.name, text: await blob.text() };
}

/** The engine rewrites a file that is in another encoding. @type {(opened: { file: EngineFile, format: string }) => Promise<NetworkText>} */
export async function textOf({ file, format }) {
  const { text } = await networkText(new File([fileBlob(file)], file.name));
  const kept = text.includes("\ufffd") ? await call("writeNetwork", { model: { network: file }, format }) : { text };
  return { name: file.name, text: kept.text };
}
