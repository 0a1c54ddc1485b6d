// An experiment of the user's own, whose set-up is part of the project.
/** @import { Form, LabSetup, NetworkText, TrialRequest, File as EngineFile } from "../engine/protocol" */
import { computed } from "@preact/signals";
import { addFile, call } from "../engine/client.js";
import { opening } from "../files/open.js";
import { showProject } from "../files/project.js";
import { putAside } from "../project/aside.js";
import { expertsOf } from "../project/experts.js";
import { newProject, variableNames } from "../project/project.js";
import { counted } from "../widgets/words.js";
import { commit, project } from "./history.js";
import { catalogue, experimenting } from "./lab.js";
import { dismiss, inform } from "./notices.js";
import { tab } from "./tabs.js";

/** The network travels inside the project, which is stored at every edit. */
const MAX_NETWORK_MB = 10;

export const setup = computed(() => project.value.lab ?? (catalogue.value && { form: catalogue.value.form }));

/** @type {(from: LabSetup, changes: Partial<Form>) => void} */
export function changeForm(from, changes) {
  const network = changes.network ? undefined : from.network;
  commit("the change to the experiment", { lab: { form: { ...from.form, ...changes }, network } });
}

/** A network file as a project holds it. @type {(blob: File) => Promise<NetworkText>} */
export async function keptNetwork(blob) {
  if (blob.size > MAX_NETWORK_MB * 1e6) {
    throw new Error(
      `${blob.name} is over ${MAX_NETWORK_MB} MB, the most that a project holds. Use a smaller network, or a sample saved as CSV.`,
    );
  }
  return { name: blob.name, text: await blob.text() };
}

/** Makes a file the true network, once the engine has accepted it. @type {(from: LabSetup, blob: File) => unknown} */
export const openNetwork = (from, blob) =>
  opening.run(async (options) => {
    const network = await keptNetwork(blob);
    await call("design", { form: formOf({ form: catalogue.value?.form ?? from.form, network }) }, options);
    options.signal.throwIfAborted();
    commit(`opening ${blob.name}`, { lab: { ...from, network } });
    dismiss();
  });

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
  return experimenting.run({ view: "design", request: { form: formOf(chosen) } });
}

/** Opens what one line saw in one repetition as the project, which keeps the set-up. @param {TrialRequest} request */
export const openSample = (request) =>
  opening.run(async (options) => {
    const { csv, ...parts } = await call("trial", request, options);
    const data = { file: addFile(new Blob([csv]), `sample-${request.repetition + 1}.csv`) };
    const work = { ...newProject(data, await call("describe", data, options)), ...parts, lab: project.value.lab };
    const names = variableNames(work);
    const truth = parts.truth.filter(({ from, to }) => names.includes(from) && names.includes(to));
    options.signal.throwIfAborted();
    showProject({ ...work, ...putAside(work, names), truth, experts: expertsOf(parts.knowledge) }, "the sample");
    tab.value = "network";
    if (truth.length < parts.truth.length) {
      const lost = counted(parts.truth.length - truth.length, "true arc");
      inform(`Variables that never vary in this sample are set aside, and ${lost} with them.`);
    }
  });
