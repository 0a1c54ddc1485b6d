/** The oldest browsers that the page supports. */
export const OLDEST = { chrome: "110", firefox: "115", safari: "16.4" };
