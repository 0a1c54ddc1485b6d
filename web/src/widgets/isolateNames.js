import { Fragment, options } from "preact";
import { isolated } from "../base/bidi.js";

/** @type {(child: unknown) => unknown} */
function isolatedChild(child) {
  if (Array.isArray(child)) return child.map(isolatedChild);
  return typeof child === "string" ? isolated(child) : child;
}

/** From now on, right-to-left names are isolated in all text and tooltips that are rendered. Values stay as they are. */
export function isolateNames() {
  const next = options.vnode;
  options.vnode = (vnode) => {
    if (typeof vnode.type === "string" || vnode.type === Fragment) {
      const props = /** @type {Record<string, unknown>} */ (vnode.props);
      for (const shown of ["children", "title"]) {
        if (props[shown]) props[shown] = isolatedChild(props[shown]);
      }
    }
    next?.(vnode);
  };
}
