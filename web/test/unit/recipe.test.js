import assert from "node:assert/strict";
import { test } from "node:test";
import { readAmount } from "../../src/base/words.js";
import { carriedOver, changedReadings, lostChoices, withName, withNamedBinsFixed } from "../../src/project/carry.js";
import { withMarks } from "../../src/project/recipe.js";

test("a newer table takes over every choice but the layout, under the name that the user gave", () => {
  const age = { source: "Age", name: "years", cuts: [18] };
  const others = { missing: "drop", counts: "n", interventions: "set" };
  const recipe = { separator: ";", ...others, columns: [{ source: "years", bins: 9 }, age] };
  const having = (...sources) => ({ columns: sources.map((source) => ({ recipe: { source } })) });
  assert.deepEqual(carriedOver(recipe, having("years")), { ...others, columns: [{ ...age, source: "years" }] });
  assert.deepEqual(carriedOver(recipe, having("Age", "years")).columns, recipe.columns);
});

test("a column that is given the name of one that is gone takes on its choices and its role", () => {
  const found = { columns: [{ recipe: { source: "Years" } }, { recipe: { source: "Anzahl" } }] };
  const age = { source: "Age", kind: "number", cuts: [18], alsoMissing: ["99"] };
  const recipe = { counts: "Freq", columns: [age] };
  assert.deepEqual(withName(recipe, found, "Years", "Age").columns, [{ ...age, source: "Years", name: "Age" }]);
  assert.equal(withName(recipe, found, "Anzahl", "Freq").counts, "Anzahl");
  assert.equal(withName(recipe, found, "Anzahl", "n").counts, "Freq");
  const own = { source: "Years", kind: "category" };
  assert.deepEqual(withName({ columns: [age, own] }, found, "Years", "Age").columns, [
    { ...own, name: "Age", alsoMissing: ["99"] },
  ]);
});

test("a column that a newer table reads in another way is named", () => {
  const reading = (recipe) => ({ columns: [{ recipe: { source: "x", name: "x", include: true, ...recipe } }] });
  const before = reading({ kind: "number", decimal: "point" });
  assert.equal(changedReadings(before, before), "");
  assert.equal(changedReadings(before, reading({ kind: "category" })), "“x” is now read as categories.");
  assert.equal(changedReadings(before, reading({ include: false })), "“x” is now set aside.");
});

test("bins that an earlier project named get fixed cuts, and merged ones do not", () => {
  const fixed = (...states) =>
    withNamedBinsFixed(
      {},
      { columns: [{ recipe: { source: "x", binning: "quantile", cuts: [3] }, histogram: {}, states }] },
    );
  const [column] = fixed({ name: "low", values: ["< 3"] }, { name: "≥ 3", values: ["≥ 3"] }).columns;
  assert.deepEqual([column.binning, column.cuts, column.states[0].name], ["cuts", [3], "low"]);
  assert.deepEqual(fixed({ name: "≥ 3 or < 3", values: ["< 3", "≥ 3"] }), {});
});

test("only the choices that have just been lost are named", () => {
  assert.equal(lostChoices({ unmet: ["a"] }, { unmet: ["a", "b", "c"] }), "b and c");
  assert.equal(lostChoices({}, {}), "");
});

test("marks are added and denied without replacing the usual ones", () => {
  const recipe = withMarks(withMarks({}, "x", ["99", "NA"], true), "x", ["NA"], false);
  assert.deepEqual(recipe.columns, [{ source: "x", alsoMissing: ["99"], notMissing: ["NA"] }]);
});

test("a number is read as its column writes it", () => {
  const read = (mark, ...texts) => texts.map((text) => readAmount(text, mark));
  assert.deepEqual(
    read("point", "15,000", "$1,234,567.5", "20,25", "0,125", "1.500"),
    [15e3, 1234567.5, 20.25, 0.125, 1.5],
  );
  assert.deepEqual(read("comma", "15.000", "15 000 €", "7,925", "7.5"), [15e3, 15e3, 7.925, 7.5]);
});
