/** @import { Use } from "./support.js" */
import { parse, walk } from "css-tree";
import { loweredStyles } from "./lower.js";

/** The features that a style sheet still uses once it is lowered. @type {(path: string) => Use[]} */
export function usesInStyles(path) {
  /** @type {Set<string>} */
  const features = new Set();
  walk(parse(loweredStyles(path), { parseCustomProperty: true }), function (node) {
    const add = (/** @type {string[]} */ ...names) => names.map((name) => features.add(`css.${name}`));
    const property = `properties.${this.declaration?.property}`;
    switch (node.type) {
      case "Atrule":
        return add(`at-rules.${node.name}`);
      case "PseudoClassSelector":
      case "PseudoElementSelector":
        return add(`selectors.${node.name}`);
      case "Declaration":
        return add(`properties.${node.property}`);
      case "Identifier":
        return add(`${property}.${node.name}`);
      case "Dimension":
        return add(`types.length.${node.unit}`);
      case "Function":
        return add(...["types", "types.color", "types.image", property].map((group) => `${group}.${node.name}`));
    }
  });
  return [...features].map((feature) => ({ place: path, feature }));
}
