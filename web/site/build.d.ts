// What web/scripts/site.js provides.

/** The site's files, each with the hash of its content. */
declare const FILES: [name: string, integrity: string][];

/** A hash of them all. */
declare const BUILD: string;
