// The defaults that the page shares with the command line.
export { default as DEFAULTS } from "../../../engine/api/defaults.json" with { type: "json" };
