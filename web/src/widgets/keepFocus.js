// A control may remove itself, as "Remove this belief" does. The focus would then fall to the page.

const REGION = "section, aside, [role=application], [role=tabpanel]";

/** Gives the focus of a control that has gone to the nearest region around it that is left. @param {HTMLElement} root */
export function keepFocus(root) {
  /** @type {{ control: Element, regions: (HTMLElement | SVGElement)[] } | undefined} */
  let held;
  root.addEventListener("focusin", (event) => {
    const path = event.composedPath().filter((it) => it instanceof HTMLElement || it instanceof SVGElement);
    held = { control: path[0], regions: path.filter((element) => element.matches(REGION)) };
  });
  // Some browsers also report a removal as a loss of focus, just before it happens.
  root.addEventListener("focusout", () =>
    queueMicrotask(() => {
      if (held?.control.isConnected && document.activeElement === document.body) held = undefined;
    }),
  );
  new MutationObserver(() => {
    if (!held || held.control.isConnected || document.activeElement !== document.body) return;
    const region = held.regions.find(({ isConnected }) => isConnected);
    held = undefined;
    if (region) lendFocus(region);
  }).observe(root, { childList: true, subtree: true });
}

/** @param {HTMLElement | SVGElement} region */
function lendFocus(region) {
  if (!region.hasAttribute("tabindex")) {
    region.tabIndex = -1;
    region.addEventListener("blur", () => region.removeAttribute("tabindex"), { once: true });
  }
  region.focus({ preventScroll: true });
}
