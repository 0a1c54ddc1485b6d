/** The questionnaire's style sheet. It is text, as it goes into that file and must not apply to the page. */
export const STYLE = `
:root { color-scheme: light dark; --page: #f7f6f3; --card: #fff; --line: #c6c3bb; --ink: #24252c; --muted: #62646f;
  --accent: #4f46d8; --soft: #edecfd; --on-accent: #fff }
@media (prefers-color-scheme: dark) {
  :root { --page: #121317; --card: #1d1f26; --line: #474a57; --ink: #e6e7ec; --muted: #a9acb9;
    --accent: #a09bff; --soft: #2a2950; --on-accent: #14132e }
}
* { box-sizing: border-box; margin: 0 }
body { max-width: 36rem; margin: 0 auto; padding: 1.5rem 0.9rem 3rem; background: var(--page); color: var(--ink);
  accent-color: var(--accent); font: 1rem/1.45 system-ui, sans-serif; overflow-wrap: anywhere }
main, form, section { display: grid; grid-template-columns: minmax(0, 1fr); gap: 1rem }
section { padding: 1rem; border: 1px solid var(--line); border-radius: 12px; background: var(--card) }
h1 { font-size: 1.5rem; line-height: 1.2 }
h2, small, output, header p { color: var(--muted); font-size: 0.9rem; font-weight: 400 }
section > h2 { margin-bottom: -0.8rem }
summary { padding: 0.3rem 0; color: var(--accent); cursor: pointer }
fieldset { min-width: 0; padding: 0; border: 0 }
fieldset fieldset + fieldset { margin-top: 1rem }
legend { margin-bottom: 0.3rem; padding: 0; font-weight: 600 }
h2 + fieldset legend { font-size: 1.15rem }
bdi { font-weight: 600 }
legend bdi { color: var(--accent) }
.choice { position: relative; display: flex; align-items: center; min-height: 44px; cursor: pointer }
.choice input { position: absolute; left: 0.6rem; width: 1.2rem; height: 1.2rem }
.choice span { flex: 1; padding: 0.6rem 0.6rem 0.6rem 2.5rem; border-radius: 8px }
.choice :checked + span { background: var(--soft) }
.choice small { display: block }
.text { display: grid; gap: 0.3rem; font-weight: 600 }
.text input, textarea, button { min-height: 44px; padding: 0.5rem 0.7rem; border: 1px solid var(--muted); border-radius: 8px;
  background: var(--card); color: inherit; font: 1rem/1.45 system-ui, sans-serif }
textarea { resize: vertical }
button { cursor: pointer }
[type=submit] { border: 0; background: var(--accent); color: var(--on-accent); font-weight: 600 }
[data-clear] { border: 0; background: none; color: var(--muted); text-decoration: underline }
output { text-align: center }
:focus-visible { outline: 2px solid var(--accent); outline-offset: 2px }
`;
