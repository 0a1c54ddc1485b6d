import assert from "node:assert/strict";
import { test } from "node:test";
import { setImmediate as settle } from "node:timers/promises";
import { capacity } from "../../src/engine/capacity.js";
import { Pool } from "../../src/engine/pool.js";

class FakeWorker {
  heard = [];
  terminated = false;

  postMessage(message) {
    this.last = message;
    this.heard.push(message.method ?? message.type);
  }

  terminate() {
    this.terminated = true;
  }

  say(type, body) {
    this.onmessage({ data: { type, body: JSON.stringify(body) } });
    return settle();
  }
}

function setUp(size) {
  const workers = [];
  const pool = new Pool(size, () => {
    const worker = new FakeWorker();
    workers.push(worker);
    queueMicrotask(() => worker.say("ready"));
    return worker;
  });
  const run = (method, options) => pool.run({ call: { type: "call", method }, long: true, workers: size, ...options });
  return { workers, run, heard: () => workers.map((worker) => worker.heard) };
}

test("a quick call passes long jobs, which keep their order", async () => {
  const { workers, run, heard } = setUp(2);
  for (const method of ["a", "b", "c", "d"]) run(method);
  const quick = run("quick", { long: false });
  await settle();
  await workers[2].say("result", 7);
  assert.equal(await quick, 7);
  await workers[1].say("result", 0);
  assert.deepEqual(heard(), [["a"], ["b", "c"], ["quick"]]);
});

test("the first idle worker takes the next job", async () => {
  const { workers, run, heard } = setUp(2);
  run("a");
  run("b");
  await settle();
  await workers[0].say("result", 0);
  await workers[1].say("result", 0);
  run("c");
  assert.deepEqual(heard(), [["a", "c"], ["b"]]);
});

test("a job goes to the worker that has its table, and one with no table to another", async () => {
  const { workers, run, heard } = setUp(2);
  run("a", { table: "old" });
  run("b", { table: "new" });
  run("c", { long: false });
  await settle();
  for (const worker of workers) await worker.say("result", 0);
  run("plain", { long: false });
  run("again", { table: "new" });
  assert.deepEqual(heard(), [["a"], ["b", "again"], ["c", "plain"]]);
});

test("a large table is copied to no more workers than fit, and one for quick jobs", async () => {
  const { workers, run, heard } = setUp(8);
  const large = { table: "large", workers: 1 };
  for (const method of ["a", "b"]) run(method, large);
  for (const method of ["quick", "next"]) run(method, { ...large, long: false });
  run("other", { table: "small" });
  await settle();
  assert.deepEqual(heard(), [["a"], ["quick"], ["other"]]);
  for (const worker of workers.toReversed()) await worker.say("result", 0);
  assert.deepEqual(heard(), [["a", "b"], ["quick", "next"], ["other"]]);
});

test("a worker gets the slice that it asks for, or no bytes if the file has gone", async () => {
  const { workers, run } = setUp(1);
  const gone = { slice: () => ({ arrayBuffer: () => Promise.reject(new Error("moved")) }) };
  run("a", { blobs: new Map(Object.entries({ kept: new Blob(["rain,mud"]), gone })) });
  await settle();
  const read = async (id) => {
    await workers[0].onmessage({ data: { type: "read", body: JSON.stringify({ id, start: 5, end: 99 }) } });
    return workers[0].last;
  };
  assert.equal(new TextDecoder().decode((await read("kept")).bytes), "mud");
  assert.deepEqual(await read("gone"), { type: "slice", bytes: undefined });
});

test("there are fewer workers for a larger table or a smaller device", () => {
  const counts = (device) => [0, 100e6, 500e6].map((bytes) => capacity({ hardwareConcurrency: 16, ...device }, bytes));
  assert.deepEqual(counts({ deviceMemory: 8 }), [8, 7, 1]);
  assert.deepEqual(counts({}), [8, 3, 1]);
  assert.deepEqual(counts({ deviceMemory: 2 }), [4, 1, 1]);
  assert.deepEqual(counts({ deviceMemory: 32, hardwareConcurrency: 2 }), [2, 2, 2]);
});

test("an aborted job that has not started is rejected and never runs", async () => {
  const { workers, run, heard } = setUp(1);
  const controller = new AbortController();
  run("a");
  const queued = run("b", { signal: controller.signal });
  controller.abort();
  await assert.rejects(queued, { name: "AbortError" });
  await assert.rejects(run("c", { signal: controller.signal }), { name: "AbortError" });
  await workers[0].say("result", 0);
  assert.deepEqual(heard(), [["a"]]);
});

test("an aborted job hands in its best so far and keeps its worker", async (t) => {
  t.mock.timers.enable({ apis: ["setTimeout"] });
  const { workers, run, heard } = setUp(1);
  const controller = new AbortController();
  const job = run("a", { signal: controller.signal });
  controller.abort();
  await settle();
  await workers[0].say("result", "best");
  t.mock.timers.tick(1500);
  assert.equal(await job, "best");
  assert.deepEqual(heard(), [["a", "stop"]]);
  assert.equal(workers[0].terminated, false);
});

test("a worker that will not stop is replaced", async (t) => {
  t.mock.timers.enable({ apis: ["setTimeout"] });
  const { workers, run, heard } = setUp(1);
  const controller = new AbortController();
  const job = run("a", { signal: controller.signal });
  run("b");
  controller.abort();
  await settle();
  t.mock.timers.tick(1500);
  await assert.rejects(job, { name: "AbortError" });
  await settle();
  assert.deepEqual(heard(), [["a", "stop"], ["b"]]);
  assert.ok(workers[0].terminated);
});

test("a refusal keeps the worker and a crash replaces it", async () => {
  const { workers, run, heard } = setUp(1);
  const refusal = { message: "No.", cause: "layout", arcs: [{ from: "x", to: "y" }] };
  const refused = assert.rejects(run("a"), { ...refusal, crashed: false });
  const crashed = assert.rejects(run("b"), { crashed: true, message: /nil map/ });
  run("c");
  await settle();
  await workers[0].say("refusal", refusal);
  await workers[0].say("crash", "nil map");
  await Promise.all([refused, crashed]);
  assert.deepEqual(heard(), [["a", "b"], ["c"]]);
});
