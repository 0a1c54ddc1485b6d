import { offerBlueprint } from "../../commands/blueprint.js";
import { Button } from "../../widgets/buttons.jsx";

/** Stands in for a view that needs a table, while the project is a network built by hand. */
export function NoTable() {
  return (
    <div class="empty-state">
      <p>This needs a table, and a network built by hand has none.</p>
      <div>
        <Button onClick={offerBlueprint}>Draw a sample…</Button>
      </div>
    </div>
  );
}
