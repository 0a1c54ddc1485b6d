import { Maximize, Minus, Network, Plus } from "lucide-preact";

const ZOOM_STEP = 1.3;

/** @param {{onZoom: (factor: number) => void, onFit: () => void, onTidy?: () => void}} props */
export function Controls({ onZoom, onFit, onTidy }) {
  const buttons = [
    { label: "Zoom out", Icon: Minus, act: () => onZoom(1 / ZOOM_STEP) },
    { label: "Zoom in", Icon: Plus, act: () => onZoom(ZOOM_STEP) },
    { label: "Fit", hint: "Fit the whole graph in view", Icon: Maximize, act: onFit },
    { label: "Tidy", hint: "Tidy the layout", Icon: Network, act: onTidy },
  ];
  return (
    <div class="canvas-controls floating">
      {buttons.map(
        ({ label, hint = label, Icon, act }) =>
          act && (
            <button key={label} type="button" class="icon-button" aria-label={label} title={hint} onClick={() => act()}>
              <Icon size={16} />
            </button>
          ),
      )}
    </div>
  );
}
