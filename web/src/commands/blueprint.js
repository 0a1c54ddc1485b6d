// Starts a network built by hand, and hands it to what takes a network file.
/** @import { Blueprint, File as EngineFile } from "../engine/protocol" */
/** @import { Project } from "../project/project.js" */
import { batch } from "@preact/signals";
import { addFile, call } from "../engine/client.js";
import { descriptionOf } from "../project/blueprint.js";
import { newProject } from "../project/project.js";
import { chosenPlace } from "../state/blueprint.js";
import { project } from "../state/history.js";
import { model } from "../state/model.js";
import { opening } from "../state/opening.js";
import { allEditsSettled } from "../state/pendingEdits.js";
import { tab } from "../state/tabs.js";
import { readNetworkFile } from "./network.js";
import { showProject } from "./project.js";

/** @type {(blueprint: Blueprint, title: string, positions: Project["positions"]) => void} */
function show(blueprint, title, positions) {
  const work = newProject({ file: addFile(new Blob(), title) }, descriptionOf(blueprint));
  batch(() => {
    showProject({ ...work, blueprint, positions, lab: project.value.lab }, title);
    chosenPlace.value = -1;
    tab.value = "network";
  });
}

export const newNetwork = () => opening.run(async () => show({ nodes: [] }, "My network", new Map()));

/** @type {(file: EngineFile, title: string, positions: Project["positions"]) => Promise<unknown>} */
export const editNetwork = (file, title, positions) =>
  opening.run(async (options) => {
    const blueprint = await call("blueprint", file, options);
    options.signal.throwIfAborted();
    show(blueprint, title, positions);
  });

/** Asks what the network is for, as if it had been opened. */
export const offerBlueprint = () =>
  opening.run(async (options) => {
    await allEditsSettled();
    const file = model.value?.network;
    if (file) await readNetworkFile(file, false, options);
  });
