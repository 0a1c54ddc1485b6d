// Moves networks and samples between the Lab and the project.
/** @import { LabSetup, TrialRequest, File as EngineFile } from "../engine/protocol" */

import { counted } from "../base/words.js";
import { addFile, call } from "../engine/client.js";
import { networkText } from "../files/network.js";
import { putAside } from "../project/aside.js";
import { expertsOf } from "../project/experts.js";
import { newProject, variableNames } from "../project/project.js";
import { commit, project } from "../state/history.js";
import { catalogue } from "../state/lab.js";
import { formOf } from "../state/labDesign.js";
import { dismiss, inform } from "../state/notices.js";
import { opening } from "../state/opening.js";
import { tab } from "../state/tabs.js";
import { showProject } from "./project.js";

/** Makes a file the true network, once the engine has accepted it. @type {(from: LabSetup, file: EngineFile) => unknown} */
export const openNetwork = (from, file) =>
  opening.run(async (options) => {
    const network = await networkText(file);
    await call("design", { form: formOf({ form: catalogue.value?.form ?? from.form, network }) }, options);
    options.signal.throwIfAborted();
    commit(`opening ${file.name}`, { lab: { ...from, network } });
    dismiss();
  });

/** @type {(from: LabSetup, blob: File) => unknown} */
export const openNetworkBlob = (from, blob) => openNetwork(from, addFile(blob, blob.name));

/** Opens the sample and beliefs behind one curve in one repetition as the project. The Lab's set-up stays. @param {TrialRequest} request */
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
