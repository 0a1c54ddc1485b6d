// Random actions are done to the page and to a model of what it should keep. An edit adds an expert.
import assert from "node:assert/strict";
import { test } from "node:test";
import { openApp } from "../support/browser.js";
import { button, eventually, textFile } from "../support/page.js";
import { choose, openSample, openStored, showStored, startLesson, storedRows } from "../support/stored.js";
import { sweep } from "../support/sweeps.js";

const ACTIONS = sweep(60, 200);
const SEED = Number(process.env.SEED ?? 16);
const WEIGHTS = { open: 4, paste: 3, edit: 14, example: 3, lesson: 2, sample: 1, undo: 7, redo: 3, reload: 2 };

/** Park and Miller's minimal standard generator. */
function seeded(state) {
  return () => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };
}

/** What tells one project, and one state of it, from another. */
const viewOf = (page) =>
  page.evaluate(() => ({
    heading: document.querySelector(".project-title")?.textContent ?? "",
    experts: document.querySelectorAll(".experts > li").length,
  }));

const isStored = ({ kind, view, opened }) => kind === "own" || (kind === "example" && view.experts > opened.experts);

class Session {
  projects = [];
  /** Steps of the history, each a project and a view of it. The last of `past` is on show. */
  past = [];
  future = [];
  tables = 0;
  /** The stored project that was on show last. */
  lastStored;

  constructor(page) {
    this.page = page;
  }

  get present() {
    return this.past.at(-1);
  }

  async check() {
    const { project, view } = this.present;
    project.view = view;
    if (isStored(project)) this.lastStored = project;
    await eventually(() => viewOf(this.page), view);
  }

  push(project, view) {
    this.past.push({ project, view });
    this.future = [];
  }

  /** Waits for a project with such a heading, which must differ from the one before. */
  async opened(kind, heading) {
    await this.page.locator(".project-title", { hasText: heading }).waitFor();
    await this.page.locator(".experts").waitFor();
    const view = await viewOf(this.page);
    this.projects.push({ kind, view, opened: view });
    this.push(this.projects.at(-1), view);
  }

  /** A table with columns and a length of its own. */
  newTable(separator) {
    const n = ++this.tables;
    const rows = Array.from({ length: 10 + n }, (_, i) => ["yes", "no"].with(i % 2, "maybe"));
    return [[`a${n}`, `b${n}`], ...rows].map((cells) => cells.join(separator)).join("\n");
  }

  async open() {
    const text = this.newTable(",");
    await this.page.getByLabel("Open data").setInputFiles(textFile(`table-${this.tables}.csv`, text));
    await this.opened("own", `table-${this.tables}.csv`);
  }

  async paste() {
    await this.page.evaluate((text) => navigator.clipboard.writeText(text), this.newTable("\t"));
    await this.page.keyboard.press("Control+v");
    await this.opened("own", `Pasted cells.tsv${10 + this.tables} rows`);
  }

  async edit() {
    await button(this.page, "Add an expert").click();
    const { project, view } = this.present;
    this.push(project, { ...view, experts: view.experts + 1 });
  }

  async example() {
    const name = this.present.view.heading.startsWith("Asia") ? "Heart" : "Asia";
    await choose(this.page, `Example · ${name}`);
    await this.opened("example", new RegExp(`^${name}`));
  }

  /** Starts a lesson, or leaves the one that is on show or waiting. */
  async lesson() {
    const isOther = ({ project }) => project.kind !== "lesson";
    if ([...this.past, ...this.future].every(isOther)) {
      await startLesson(this.page, "A wrong expert");
      return this.opened("lesson", /^Maize/);
    }
    await button(this.page, "Leave the lesson").click();
    [this.past, this.future] = [this.past.filter(isOther), this.future.filter(isOther)];
  }

  async sample() {
    await openSample(this.page);
    await this.opened("own", /./);
  }

  async undo() {
    if (this.past.length < 2) return this.open();
    await button(this.page, "Undo").click();
    this.future.push(this.past.pop());
  }

  async redo() {
    if (this.future.length === 0) return this.edit();
    await button(this.page, "Redo").click();
    this.past.push(this.future.pop());
  }

  /** Does not wait for the store. An edited example comes back as a project like any other. */
  async reload() {
    if (!this.lastStored || !isStored(this.lastStored)) return this.paste();
    await this.page.reload();
    for (const project of this.projects.filter(isStored)) project.kind = "own";
    this.past = [];
    this.push(this.lastStored, this.lastStored.view);
  }
}

test(`after ${ACTIONS} random actions every project can be got back, with its edits`, async (t) => {
  const { page, context } = await openApp(t, { cores: 1 });
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const session = new Session(page);
  await session.opened("example", /^Asia/);

  const random = seeded(SEED);
  const urn = Object.entries(WEIGHTS).flatMap(([action, weight]) => Array(weight).fill(action));
  const actions = Array.from({ length: ACTIONS }, () => urn[Math.floor(random() * urn.length)]);
  actions.push(...Object.keys(WEIGHTS).filter((action) => !actions.includes(action)));
  for (const action of [...actions, "open", "reload"]) {
    await session[action]();
    await session.check();
  }

  const expected = session.projects.filter(isStored).map(({ view }) => view);
  await showStored(page);
  await eventually(() => storedRows(page).count(), expected.length);
  await button(page, "Close").click();

  // A project that is laid out on opening moves to the top of the list, which leaves those below it in their places.
  const found = [await viewOf(page)];
  for (let place = 1; place < expected.length; place++) {
    await openStored(page, place);
    await page.getByRole("dialog").waitFor({ state: "detached" });
    await page.locator(".messages .progress").waitFor({ state: "detached" });
    found.push(await viewOf(page));
  }
  const sorted = (views) => views.map((view) => JSON.stringify(view)).sort();
  assert.deepEqual(sorted(found), sorted(expected));
  t.diagnostic(`${expected.length} projects`);
});
