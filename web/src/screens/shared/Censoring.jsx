import { TriangleAlert } from "lucide-preact";
import "./censoring.css";

/** Stands above the numbers that it puts in doubt. @param {{ text?: string }} props */
export function Censoring({ text }) {
  if (!text) return null;
  return (
    <p class="callout censoring" role="alert">
      <TriangleAlert size={18} aria-hidden="true" />
      {text}
    </p>
  );
}
