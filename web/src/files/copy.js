/** The engine's prepare.MaxBytes. */
const MAX_BYTES = 500_000_000;

/** Copies a picked file, which cannot be read once it changes on disk. One over the limit is left for the engine to refuse. @param {File} blob */
export const copyOf = async (blob) =>
  blob.size > MAX_BYTES ? blob : new File([await new Response(blob.stream()).blob()], blob.name, { type: blob.type });
