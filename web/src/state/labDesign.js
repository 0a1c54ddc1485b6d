// An experiment of the user's own, whose set-up is part of the project.
/** @import { Form, LabSetup, NetworkText, File as EngineFile } from "../engine/protocol" */
import { computed } from "@preact/signals";
import { addFile } from "../engine/client.js";
import { commit, project } from "./history.js";
import { catalogue, jobOf } from "./lab.js";
import { dismiss } from "./notices.js";

export const setup = computed(() => project.value.lab ?? (catalogue.value && { form: catalogue.value.form }));

/** @type {(from: LabSetup, changes: Partial<Form>) => void} */
export function changeForm(from, changes) {
  const network = changes.network ? undefined : from.network;
  commit("the change to the experiment", { lab: { form: { ...from.form, ...changes }, network } });
}

/** @type {WeakMap<NetworkText, EngineFile>} */
const handles = new WeakMap();

/** A set-up as the engine takes it. @type {(setup: LabSetup) => Form} */
export function formOf({ form, network }) {
  if (!network) return form;
  if (!handles.has(network)) handles.set(network, addFile(new Blob([network.text]), network.name));
  return { ...form, network: { file: handles.get(network) } };
}

/** @param {LabSetup} chosen */
export function runDesign(chosen) {
  dismiss();
  return jobOf("design").run({ form: formOf(chosen) });
}
