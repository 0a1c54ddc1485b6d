import "./styles/theme.css";
import "./styles/controls.css";
import "./styles/surfaces.css";
import { render } from "preact";
import { runShortcut } from "./commands/actions.js";
import { rememberAudience } from "./commands/audience.js";
import { keepViewOutOfLessons } from "./commands/lesson.js";
import { listenForPaste } from "./commands/paste.js";
import { resumeWork } from "./commands/stored.js";
import { engineReady } from "./engine/client.js";
import { App } from "./screens/App.jsx";
import { arrangeFirstResult } from "./state/arrangement.js";
import { judgeOnOpening } from "./state/blueprint.js";
import { judgeClashes } from "./state/clashes.js";
import { remarkOnEdits } from "./state/knowledge.js";
import { keepOffline } from "./state/offline.js";
import { glanceOnEdits } from "./state/provisional.js";
import { relearnOnEdits } from "./state/relearning.js";
import { isolateNames } from "./widgets/isolateNames.js";
import { keepFocus } from "./widgets/keepFocus.js";

const root = /** @type {HTMLElement} */ (document.getElementById("app"));
root.replaceChildren();

engineReady.then(
  () => {
    isolateNames();
    rememberAudience();
    render(<App />, root);
    keepFocus(root);
    addEventListener("keydown", runShortcut);
    relearnOnEdits();
    glanceOnEdits();
    remarkOnEdits();
    judgeClashes();
    judgeOnOpening();
    arrangeFirstResult();
    keepViewOutOfLessons();
    listenForPaste();
    resumeWork();
    keepOffline();
  },
  (/** @type {Error} */ error) =>
    render(
      <main class="empty-state">
        <h1>Credence cannot run here</h1>
        <p>{error.message}</p>
      </main>,
      root,
    ),
);
