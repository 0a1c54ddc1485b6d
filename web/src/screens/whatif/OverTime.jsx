/** @import { Course, Interval, Marginal } from "../../engine/protocol" */
import { useMemo } from "preact/hooks";
import { isolated } from "../../base/bidi.js";
import { counted, decimal, equation } from "../../base/words.js";
import { CourseChart } from "../../charts/CourseChart.jsx";
import { course } from "../../state/course.js";
import { Section } from "../../widgets/panels.jsx";
import { amountWriter } from "./NumberChart.jsx";

/** How the selected variable of a series moves over the next steps. @param {{ marginal: Marginal }} props */
export function OverTime({ marginal }) {
  if (!course.value) return null;
  const { found, refusal } = course.value.reply ?? {};
  return (
    <Section title="Over time">
      {found ? <Changes found={found} marginal={marginal} /> : <p role="status">{refusal ?? "Simulating…"}</p>}
    </Section>
  );
}

/** @param {{ found: Course, marginal: Marginal }} props */
function Changes({ found, marginal: { name, number } }) {
  const { state = "", unit } = found;
  const changes = useMemo(() => (number ? found.changes : found.changes.map(inPoints)), [found]);
  const write = number ? amountWriter(number) : (/** @type {number} */ points) => decimal(points);
  const signed = (/** @type {number} */ x) => {
    const size = write(Math.abs(x));
    return /[1-9]/.test(size) ? `${x > 0 ? "+" : "−"}${size}` : "0";
  };
  const spell = (/** @type {Interval} */ { estimate, low, high }) =>
    signed(low) === signed(high) ? signed(estimate) : `${signed(estimate)} (${signed(low)} to ${signed(high)})`;
  const subject = number
    ? `The mean of ${isolated(name)} changes`
    : `In points, the chance of ${equation(name, state)} changes`;
  const last = changes.length - 1;
  return (
    <>
      <p role="status">
        {subject} by {spell(changes[0])} at once, and by <strong>{spell(changes[last])}</strong> after{" "}
        {counted(last, unit)}.
      </p>
      <CourseChart changes={changes} unit={unit} label={`Change in ${name} over time`} />
      <p class="hint">
        What is forced is held throughout, and what is seen is seen once. The band is the 90% interval.
      </p>
    </>
  );
}

/** @type {(change: Interval) => Interval} */
const inPoints = ({ estimate, low, high }) => ({ estimate: 100 * estimate, low: 100 * low, high: 100 * high });
