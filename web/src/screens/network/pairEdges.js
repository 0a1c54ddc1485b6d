// Draws all that is believed and learned of a pair as one line with one tag. Each arc with a lag has a line of its own.
/** @import { CanvasEdge, Mark } from "../../canvas/types.js" */
/** @import { Belief } from "../../engine/protocol" */
import { groups } from "../../base/groups.js";
import { percent } from "../../base/words.js";
import { shortName, toneOf } from "../../project/experts.js";
import { arcOf, inLikelierDirection, pairKey } from "../../project/knowledge.js";
import { disputedPairs } from "../../state/experts.js";
import { project } from "../../state/history.js";
import { activeExpert, experts, hidesExperts, holderOf, nameOnScreen } from "../../state/view.js";
import { withDelay } from "../shared/later.js";
import { signOf, signStatementOf, statementOf } from "../shared/statements.js";
import { VERDICTS } from "../shared/Verdict.jsx";
import { judgementOf } from "./verdicts.js";

/** @typedef {ReturnType<typeof voiceOf>} Voice */

/** More experts of one mind than this are counted instead of named. */
const MAX_INITIALS = 4;

const HEADS = /** @type {const} */ ({ arc: "arrow", "one-way": "arrow", link: "open", absent: "bar" });

/** An undecided belief has no mark. @satisfies {Record<string, Mark>} */
const VERDICT_MARKS = {
  supported: { text: VERDICTS.supported.mark, tone: "good", meaning: "Data agree" },
  contradicted: { text: VERDICTS.contradicted.mark, tone: "bad", meaning: "Data contradict" },
  slight: { text: VERDICTS.slight.mark, tone: "muted", meaning: "Data show a slight link at most" },
  "direction-untestable": {
    text: VERDICTS["direction-untestable"].mark,
    tone: "good",
    meaning: "Data agree, direction untestable",
  },
};

/** @type {Record<"raises" | "lowers", Mark>} */
const SIGN_MARKS = {
  raises: { text: "+", tone: "ink", meaning: "Said to raise", rank: 1 },
  lowers: { text: "−", tone: "ink", meaning: "Said to lower", rank: 1 },
};

/** A belief, what it claims, and what the data say of it. @param {Belief} held */
function voiceOf(held) {
  const belief = inLikelierDirection(held);
  const { claim, ...said } = statementOf(belief);
  return {
    belief,
    ...said,
    head: HEADS[claim],
    isOneWay: claim === "one-way",
    isPath: belief.kind === "path",
    judged: judgementOf(held),
  };
}

/** What a tag calls an expert. @param {string} name */
function shortened(name) {
  if (hidesExperts.value) return name.slice(name.lastIndexOf(" ") + 1);
  const others = experts.value.map((expert) => nameOnScreen(expert.name)).filter((other) => other !== name);
  return shortName(name, others);
}

/** @type {(camp: Voice[]) => Mark[]} */
function whoMarks(camp) {
  if (experts.value.length < 2) return [];
  if (camp.length > MAX_INITIALS) return [{ text: `${camp.length} experts`, isMinor: true }];
  return camp.map(({ belief }) => {
    const [name, holder] = [nameOnScreen(belief.expert), holderOf(belief)];
    return { text: shortened(name), tone: toneOf(holder), meaning: name, rank: 2 + holder.id, isMinor: true };
  });
}

/** What a belief says that the line does not, in a word or two. @type {(voice: Voice, line: Pick<CanvasEdge, "from" | "head" | "line">) => string} */
function stanceOf({ belief, head, p, isOneWay, isPath }, line) {
  if (head === "bar") return isPath ? "no path" : p === 1 ? "never" : "no link";
  const isAgainst = head === "arrow" && line.head === "arrow" && belief.from !== line.from;
  const words = [
    isAgainst && "reverse",
    head === "open" && line.head === "arrow" && "either way",
    isPath && line.line !== "wavy" && "path",
    isOneWay ? "if linked" : p === 1 && "must",
  ];
  return words.filter(Boolean).join(" ");
}

/** @type {(camp: Voice[]) => Mark[]} */
const signMarks = (camp) =>
  groups(camp, ({ belief }) => signOf(belief)).flatMap((alike) => {
    const sign = signOf(alike[0].belief);
    if (!sign) return [];
    const mark = SIGN_MARKS[sign];
    if (!alike.some(({ judged }) => judged?.signVerdict === "contradicted")) return [mark];
    return [{ ...mark, text: `${mark.text}✗`, tone: "bad", meaning: `${mark.meaning}; data contradict` }];
  });

/** For each camp of one mind: who they are, what they say, and the verdict. @type {(voices: Voice[], line: CanvasEdge) => Mark[]} */
function tagOf(voices, line) {
  const camps = groups(voices, (voice) => stanceOf(voice, line) + voice.judged?.verdict);
  return camps.flatMap((camp, i) => {
    const [stance, verdict] = [stanceOf(camp[0], line), camp[0].judged?.verdict];
    return [
      ...(i > 0 ? [{ text: "|", isDivider: true }] : []),
      ...whoMarks(camp),
      ...(stance ? [{ text: stance }] : []),
      ...(verdict && verdict !== "undecided" ? [VERDICT_MARKS[verdict]] : []),
      ...signMarks(camp),
    ];
  });
}

/** @type {(voice: Voice) => string} */
function titleOf({ belief, text, p, judged }) {
  const who = experts.value.length > 1 ? ` (${nameOnScreen(belief.expert)})` : "";
  const facts = [
    `Belief${who}: ${text}, ${percent(p)}`,
    judged && VERDICTS[judged.verdict].label,
    signOf(belief) &&
      [signStatementOf(belief, project.value.table.variables), judged?.signVerdict].filter(Boolean).join(": "),
    disputedPairs.value.has(pairKey(belief)) && "Experts disagree",
  ];
  return facts.filter(Boolean).join(" · ");
}

/** The line of a pair that was not learned follows its largest camp, and a link before a path or a denial. @param {Voice[]} voices */
function believedLine(voices) {
  const rank = (/** @type {Voice} */ { head, isPath }) => (head === "bar" ? 2 : Number(isPath));
  const camps = groups(voices, (voice) => [rank(voice), voice.head, voice.belief.from].join());
  const [[{ belief, head, isPath }]] = camps.sort((a, b) => rank(a[0]) - rank(b[0]) || b.length - a.length);
  /** @type {Omit<CanvasEdge, "id" | "title">} */
  const line = { ...arcOf(belief), head, line: "dashed", weight: 0.25, tone: "accent" };
  if (head === "bar")
    return /** @type {const} */ ({ ...line, line: "dotted", tone: "muted", meaning: "Believed absent" });
  if (isPath) return /** @type {const} */ ({ ...line, line: "wavy", meaning: "Believed to affect, directly or not" });
  return { ...line, meaning: "Believed" };
}

/** A learned line takes the colour of beliefs if somebody believes that very link. @type {(found: CanvasEdge, voices: Voice[]) => CanvasEdge} */
function foundLine(found, voices) {
  const agrees = (/** @type {Voice} */ voice) =>
    voice.head !== "bar" && !voice.isPath && !voice.isOneWay && !stanceOf(voice, found).startsWith("reverse");
  if (found.isProvisional || !voices.some(agrees)) return found;
  return {
    ...found,
    tone: "accent",
    meaning: found.line === "solid" ? "Believed and found" : "Believed, and a toss-up",
  };
}

/** @type {(beliefs: Belief[], found?: CanvasEdge) => CanvasEdge} */
function pairEdge(beliefs, found) {
  const voices = beliefs.map(voiceOf).sort((a, b) => holderOf(a.belief).id - holderOf(b.belief).id);
  const edge = {
    ...(found ? foundLine(found, voices) : believedLine(voices)),
    id: `belief${pairKey(beliefs[0])}`,
    title: [...voices.map(titleOf), ...(found ? [found.title] : [])].join("\n"),
    flagged: voices.some(({ judged }) => judged?.verdict === "contradicted"),
    editable: beliefs.some((belief) => holderOf(belief) === activeExpert.value),
  };
  const [{ p, isOneWay }] = voices;
  const isAlone = experts.value.length === 1 && !found && !isOneWay && p < 1;
  return withDelay({
    ...edge,
    label: [
      ...(isAlone ? [{ text: percent(p), meaning: "Strength of belief", isMinor: true }] : []),
      ...tagOf(voices, edge),
    ],
  });
}

/** One edge for each pair that is learned, believed or both. @type {(learned: CanvasEdge[], beliefs: Belief[]) => CanvasEdge[]} */
export function pairEdges(learned, beliefs) {
  const [found, believed] = [new Map(learned.map((edge) => [pairKey(edge), edge])), new Set(beliefs.map(pairKey))];
  return [
    ...learned.filter((edge) => !believed.has(pairKey(edge))),
    ...groups(beliefs, pairKey).map((held) => pairEdge(held, found.get(pairKey(held[0])))),
  ];
}
