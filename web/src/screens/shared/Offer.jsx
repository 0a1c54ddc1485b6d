import { Play } from "lucide-preact";
import { Button } from "../../widgets/buttons.jsx";

/** Says why an answer is missing or out of date, with the way to get one. @param {{ text: string, label: string, run: () => unknown }} props */
export function Offer({ text, label, run }) {
  return (
    <p class="offer callout warn toolbar" role="status">
      <span class="spacer">{text}</span>
      <Button icon={Play} onClick={run}>
        {label}
      </Button>
    </p>
  );
}
