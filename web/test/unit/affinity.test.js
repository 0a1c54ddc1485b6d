import assert from "node:assert/strict";
import { test } from "node:test";
import { tableReadBy } from "../../src/engine/affinity.js";

const file = { id: "1", name: "plots.csv" };
const network = { id: "2", name: "asia.bif" };
const learning = { data: { file }, knowledge: { beliefs: [], tiers: [] }, settings: { seed: 1 } };

test("describing and learning read the request's table", () => {
  for (const method of ["describe", "inspect"]) assert.equal(tableReadBy(method, { file }), file, method);
  for (const method of ["learn", "part", "fold"]) assert.equal(tableReadBy(method, learning), file, method);
});

test("a question about a fitted model reads the table that it is fitted to", () => {
  const model = { fitted: { ...learning, arcs: [] } };
  for (const method of ["query", "table", "relevance", "predict", "writeNetwork"]) {
    assert.equal(tableReadBy(method, { model }), file, method);
  }
});

test("a request that only mentions a file reads no table", () => {
  assert.equal(tableReadBy("query", { model: { network } }), undefined);
  assert.equal(tableReadBy("writeProject", learning), undefined);
  assert.equal(tableReadBy("readKnowledge", { file, variables: [] }), undefined);
  assert.equal(tableReadBy("choices", {}), undefined);
});
