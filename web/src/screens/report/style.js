/** The report's style sheet. It is text, as it goes into the report and must not apply to the page. */
export const STYLE = `
@page { margin: 18mm 17mm; @bottom-right { content: counter(page) " / " counter(pages); font: 8pt system-ui, sans-serif; color: #62646f } }
:root { --accent: #4f46d8; --muted: #62646f; --warn: #8d5700; --line: #e5e3de; --line-strong: #c6c3bb; --band: #eeedfb }
body { max-width: 760px; margin: 48px auto; padding: 0 24px; background: white; color: #24252c;
  font: 14px/1.5 Inter, system-ui, -apple-system, "Segoe UI", sans-serif; overflow-wrap: break-word; counter-reset: table figure }
p, dl, dd, figure { margin: 0 }
section > p { margin: 0.8em 0 }
.kicker { color: #4f46d8; font-size: 0.85em; font-weight: 600; letter-spacing: 0.05em; text-transform: uppercase }
h1 { margin: 0.2em 0; font-size: 2em; font-weight: 600; line-height: 1.2 }
h2 { margin: 1.8em 0 0.7em; font-size: 1.3em; font-weight: 600; break-after: avoid }
dt, th, figcaption, td p { color: #62646f }
.author { margin-bottom: 0.4em; font-size: 1.15em }
.lede { padding-bottom: 0.9em; border-bottom: 2px solid #24252c; color: #62646f }
th, figcaption, td p, .aside { font-size: 0.88em }
h3 { margin: 0; color: #4f46d8; font-size: 1em; font-weight: 600 }
article { margin-bottom: 1.6em }
article > * + * { margin-top: 0.7em }
h3, .answer { break-after: avoid }
article > *, .caution, .aside { break-inside: avoid }
.outcomes { margin: 1em 0; table-layout: fixed }
.outcomes caption::before { content: none }
.outcomes th { white-space: normal }
.outcomes small { color: #62646f; font-size: 1em }
.answer { font-size: 1.2em; font-weight: 500; line-height: 1.4 }
.aside, .chart-note { color: #62646f }
ul { margin: 0; padding-left: 1.2em }
li { margin: 0.3em 0 }
.effect-chart { display: block; width: 100%; margin: 1em 0; fill: currentcolor }
.effect-chart text, .overlap text { fill: currentcolor }
.figure-part { color: #62646f; text-anchor: middle }
.chart-heading, .chart-estimate { font-weight: 600 }
.terms div { display: grid; grid-template-columns: 14em minmax(0, 1fr); gap: 1em; padding: 0.2em 0 }
.caution { padding: 0.5em 0.9em; border-left: 3px solid; background: #fdf6e9; color: #8d5700 }
figure, tr, .terms { break-inside: avoid }
figure { text-align: center }
figure svg { max-width: 100%; height: auto; max-height: 150mm }
table { width: 100%; margin-top: 1.4em; border-collapse: collapse }
caption { padding-bottom: 0.3em; font-weight: 600; text-align: left; break-after: avoid }
th, td { padding: 0.35em 1.2em 0.35em 0; border-bottom: 1px solid #e5e3de; text-align: left; vertical-align: baseline }
th { border-color: #c6c3bb; font-weight: 500; white-space: nowrap }
td { max-width: 22em }
td:first-child { min-width: 10.5em }
thead { break-after: avoid }
thead th { vertical-align: bottom }
:is(th, td):last-child { padding-right: 0 }
.numeric { min-width: 0; font-variant-numeric: tabular-nums; text-align: right; white-space: nowrap }
th.numeric { width: 6em; white-space: normal }
caption::before { counter-increment: table; content: "Table " counter(table) ". " }
figcaption::before { counter-increment: figure; content: "Figure " counter(figure) ". "; color: #24252c; font-weight: 600 }
.compact :is(th, td) { padding-block: 0.15em }
.compact th.numeric { width: 11em }
.compact tbody th { border-color: #e5e3de; color: inherit; font-size: 1em; font-weight: 400; white-space: normal }
.compact tbody th.part { padding-left: 1.2em }
.sides { max-width: 40em; line-height: 1.35; break-inside: avoid }
.sides tbody { break-inside: avoid }
.sides tbody tr:not(:last-child) > * { border-bottom: 0 }
tfoot { display: table-row-group; break-before: avoid }
.compact tfoot td { padding-top: 0.5em; border: 0; color: #62646f; font-size: 0.88em }
.balance th.numeric { width: 4em }
.balance .plot { width: 50%; padding: 0 0 0 1em; vertical-align: bottom }
.balance svg { display: block; width: 100%; height: 1.8em; overflow: visible; fill: currentcolor }
.balance .axis { border-color: #c6c3bb; color: #62646f; font-size: 0.88em }
.weighting { margin-top: 1.6em; break-inside: avoid; break-after: avoid }
.overlap { margin-top: 1.6em }
figcaption { margin-top: 0.4em; text-align: left }
.sources { padding: 0; list-style: none }
.sources li { padding-left: 2em; text-indent: -2em; break-inside: avoid }
.verdict { font-size: 1em; font-weight: 600 }
.supported { color: #13734a }
.contradicted { color: #bb2a34 }
@media print { body { max-width: none; margin: 0; padding: 0; font-size: 9.5pt } }
`;
