// What web/scripts/build.js provides.

/** The release, and the commit that the page was built from where that is known. */
declare const VERSION: string;

/** The oldest supported browsers, in words. */
declare const OLDEST_BROWSERS: string;

/** The licences of Credence and of all that is linked into the page. */
declare const LICENCES: { name: string; version: string; text: string }[];

/** The engine's WebAssembly, gzipped and in base 116, since a page on file:// can fetch nothing. */
declare const ENGINE_WASM: string;

/** A module and its imports as the text of one classic script, to start as a Blob worker. */
declare module "*?worker" {
  const source: string;
  export default source;
}

/** The same, to put in a file that the page saves. */
declare module "*?script" {
  const source: string;
  export default source;
}

declare module "*.css";

/** The Go toolchain's wasm_exec.js, which defines Go. */
declare module "go-runtime";

declare class Go {
  importObject: WebAssembly.Imports;
  exit: (code: number) => void;
  run(instance: WebAssembly.Instance): Promise<void>;
}
