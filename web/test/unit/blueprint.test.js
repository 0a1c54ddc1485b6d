import assert from "node:assert/strict";
import { test } from "node:test";
import { withArcs, withName, withNewState, withoutState, withoutVariable } from "../../src/project/blueprint.js";

const variable = (name, parents, rows) => ({ name, states: ["y", "n"], parents, rows: rows.map((row) => [...row]) });
const net = {
  nodes: [variable("a", [], ["pq"]), variable("b", [], ["rs"]), variable("c", ["a", "b"], ["12", "34", "56", "78"])],
};
const typed = ({ nodes }, v = nodes.length - 1) =>
  nodes[v].rows.map((row) => row.map((cell) => cell || "_").join("")).join(" ");

test("a change of parents or states keeps what was typed", () => {
  assert.equal(typed(withArcs(net, { added: { from: "a", to: "b" } }), 1), "rs rs");
  assert.equal(typed(withArcs(net, { removed: { from: "b", to: "c" } })), "12 56");
  assert.equal(typed(withoutVariable(net, 0)), "12 34");
  assert.equal(typed(withNewState(net, 1)), "12 34 __ 56 78 __");
  assert.equal(typed(withNewState(net, 2)), "12_ 34_ 56_ 78_");
  assert.equal(typed(withoutState(net, 0, 0)), "56 78");
  assert.equal(typed(withoutState(net, 2, 0)), "2 4 6 8");
  assert.deepEqual(withName(net, 0, "z").nodes[2], { ...net.nodes[2], parents: ["z", "b"] });
});
