import assert from "node:assert/strict";
import { test } from "node:test";
import { methodsOf } from "../../src/screens/report/methods.js";

const VARIABLES = [{ name: "No. of kids", states: ["0", "1"] }];
const answered = (methods) => ({ found: { methods } });

test("a single paragraph of methods stays whole", () => {
  const text = "We set No. of kids to 1.5. It was fitted.";
  assert.deepEqual(methodsOf([answered(text)], VARIABLES), [{ text, numbers: [1] }]);
});

test("what all paragraphs share comes once, and never for a question without a number", () => {
  const answers = [
    answered("We set No. of kids to 1. It was fitted."),
    { refusal: "It is gone." },
    answered("We set No. of kids to 0. It was fitted. It was split."),
    answered(undefined),
  ];
  assert.deepEqual(methodsOf(answers, VARIABLES), [
    { text: "We set No. of kids to 1.", numbers: [1] },
    { text: "We set No. of kids to 0. It was split.", numbers: [3] },
    { text: "It was fitted.", numbers: [1, 3] },
  ]);
});
