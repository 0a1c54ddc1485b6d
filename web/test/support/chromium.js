export { chromiumPath } from "./executables.js";
