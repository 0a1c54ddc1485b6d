/** The engine's prepare.MaxBytes. */
const MAX_BYTES = 500_000_000;

/** A picked file can no longer be read once it changes on disk. One past the limit is left to be refused. @param {File} blob */
export const copyOf = async (blob) =>
  blob.size > MAX_BYTES ? blob : new File([await new Response(blob.stream()).blob()], blob.name, { type: blob.type });
