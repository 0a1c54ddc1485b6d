import { signal } from "@preact/signals";

/** What the Lab shows: "lessons", "replay", "challenge", "design" or a figure's name. */
export const labView = signal("lessons");
