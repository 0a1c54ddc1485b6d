/** The oldest browsers that the page supports. web/src/gate.js tells them from older ones. */
export const OLDEST = { chrome: "110", firefox: "115", safari: "16.4" };

export const OLDEST_IN_WORDS = `Safari ${OLDEST.safari}, Chrome or Edge ${OLDEST.chrome} or Firefox ${OLDEST.firefox}`;
