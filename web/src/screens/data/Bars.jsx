/** Counts as bars that fill the width. @param {{ counts: number[], gap?: number }} props `gap` is a share of a bar */
export function Bars({ counts, gap = 0.14 }) {
  const most = Math.max(1, ...counts);
  const bars = counts.map((count, i) => {
    const height = count && Math.max(0.035, count / most);
    return `M${i + gap / 2} 1v${-height}h${1 - gap}V1z`;
  });
  return (
    <svg class="bars" viewBox={`0 0 ${counts.length || 1} 1`} preserveAspectRatio="none" aria-hidden="true">
      <path d={bars.join("")} />
    </svg>
  );
}
