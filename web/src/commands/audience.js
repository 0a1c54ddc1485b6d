// Who is speaking, and whether names are hidden, outlast a reload.
import { effect } from "@preact/signals";
import { attempt } from "../files/journal.js";
import { DEFAULT_EXPERT } from "../project/experts.js";
import { isInLesson } from "../state/lesson.js";
import { activeExpertId, hidesExperts } from "../state/view.js";

const HIDDEN = "credence hides names";
const SPEAKER = "credence speaker";

/** Names stay hidden in every tab that opens later, since showing them cannot be taken back. The speaker is the tab's own. */
export function rememberAudience() {
  hidesExperts.value = Boolean(attempt(() => localStorage.getItem(HIDDEN)));
  activeExpertId.value = Number(attempt(() => sessionStorage.getItem(SPEAKER)) ?? DEFAULT_EXPERT.id);
  effect(() => {
    const id = activeExpertId.value;
    attempt(() => sessionStorage.setItem(SPEAKER, String(id)));
  });
}

/** A lesson has a view of its own, which is not remembered. @param {boolean} hides */
export function hideExperts(hides) {
  hidesExperts.value = hides;
  if (!isInLesson.value) attempt(() => (hides ? localStorage.setItem(HIDDEN, "yes") : localStorage.removeItem(HIDDEN)));
}
