/** The size of a sweep: its sample in `make test`, and the whole of it where SWEEPS is set, as in `make bench`. */
export const sweep = (sample, whole) => (process.env.SWEEPS ? whole : sample);
