// Random actions are done to the page and to a model of what it should keep.
import assert from "node:assert/strict";
import { test } from "node:test";
import { openApp } from "../support/browser.js";
import {
  GROUPS,
  LOWEST_GUESSED_CUT,
  NUMBER,
  newWork,
  read,
  readHeading,
  showColumn,
  showTab,
  tableOf,
  viewOf,
} from "../support/ownTable.js";
import { atRest, button, eventually, textFile } from "../support/page.js";
import { choose, openSample, openStored, rename, showStored, startLesson, storedRows } from "../support/stored.js";
import { sweep } from "../support/sweeps.js";

const ACTIONS = sweep(40, 200);
const SEED = Number(process.env.SEED ?? 16);
const MOVES = { open: 1, paste: 1, example: 2, lesson: 1, sample: 1, undo: 6, redo: 3, reload: 4, remove: 1 };
const EDITS = { addExpert: 3, renameProject: 2 };
/** Each is done to a table of the user's own, which is opened if need be. */
const TABLE_EDITS = { newerTable: 3, renameColumn: 3, cut: 3, nameBin: 3, group: 3, believe: 4, answer: 3 };
const WEIGHTS = { ...MOVES, ...EDITS, ...TABLE_EDITS };

/** Park and Miller's minimal standard generator. */
function seeded(state) {
  return () => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };
}

const isStored = ({ kind, view, opened }) => kind === "own" || (kind === "example" && view !== opened);

async function type(field, text) {
  await field.fill(text);
  await field.press("Enter");
}

class Session {
  projects = [];
  /** Steps of the history, each a project, a view of it and any model of its table. The last of `past` is on show. */
  past = [];
  future = [];
  /** Makes names that are used once. */
  serial = 0;
  /** The stored project that was on show last. */
  lastStored;

  constructor(page, random) {
    this.page = page;
    this.pick = (count) => Math.floor(random() * count);
  }

  get present() {
    return this.past.at(-1);
  }

  async check() {
    const { project, view, work } = this.present;
    Object.assign(project, { view, work });
    if (isStored(project)) this.lastStored = project;
    await eventually(() => readHeading(this.page), { title: view.title, facts: view.facts });
    if (work) await showTab(this.page, "Network");
    await eventually(() => read(this.page), view);
  }

  push(project, view, work) {
    this.past.push({ project, view, work });
    this.future = [];
  }

  /** Notes an edit that the page has been asked to make. */
  edited(changes) {
    const { project, view, work } = this.present;
    if (work) this.push(project, viewOf({ ...work, ...changes }), { ...work, ...changes });
    else this.push(project, { ...view, ...changes });
  }

  /** Waits for a project with such a heading, which must differ from the one before. */
  async opened(kind, heading) {
    await this.page.locator(".project-title", { hasText: heading }).waitFor();
    const view = await read(this.page);
    this.projects.push({ kind, view, opened: view });
    this.push(this.projects.at(-1), view);
  }

  started(work) {
    this.projects.push({ kind: "own" });
    this.push(this.projects.at(-1), viewOf(work), work);
  }

  bring(name, text) {
    return this.page.getByLabel("Open data").setInputFiles(textFile(name, text));
  }

  async open() {
    const [work, file] = [newWork(++this.serial), `table-${this.serial}.csv`];
    await this.bring(file, tableOf(work));
    this.started({ ...work, file, title: file });
  }

  async paste() {
    const work = newWork(++this.serial);
    await this.page.evaluate((text) => navigator.clipboard.writeText(text), tableOf(work, "\t"));
    await this.page.keyboard.press("Control+v");
    await this.page.locator(".project-title", { hasText: `.tsv${work.rows} rows` }).waitFor();
    const { title } = await readHeading(this.page);
    assert.ok(
      this.projects.every(({ view }) => view.title !== title),
      `${title} is taken`,
    );
    this.started({ ...work, file: title, title });
  }

  /** Has more rows, and calls the columns as the user now does. The earlier project stays in the store. */
  async newerTable() {
    const { work } = this.present;
    const file = `newer-${++this.serial}.csv`;
    const newer = { ...work, rows: 36 + this.serial, file, title: work.title === work.file ? file : work.title };
    await this.bring(file, tableOf(newer));
    this.started(newer);
  }

  async addExpert() {
    await button(this.page, "Add an expert").click();
    this.edited({ experts: this.present.view.experts + 1 });
  }

  async renameProject() {
    const title = `Study ${++this.serial}`;
    await rename(this.page, title);
    this.edited({ title });
  }

  async renameColumn() {
    const [place, name] = [this.pick(4), `column${++this.serial}`];
    await showColumn(this.page, place);
    await type(this.page.getByLabel("Name", { exact: true }), name);
    this.edited({ names: this.present.work.names.with(place, name) });
  }

  /** Goes from equal counts to cuts by hand, to a typed cut, and from there to another or back. */
  async cut() {
    const { bins } = this.present.work;
    await showColumn(this.page, NUMBER);
    if (!bins.isByHand) {
      await this.page.getByLabel("By hand").click();
      this.edited({ bins: { ...bins, isByHand: true } });
    } else if (bins.cut && this.pick(2)) {
      await this.page.getByLabel("Equal counts").click();
      this.edited({ bins: newWork(0).bins });
    } else {
      const cut = bins.cut ? 1 + (bins.cut % (LOWEST_GUESSED_CUT - 1)) : 5;
      await type(this.page.getByLabel("Value of cut 1"), String(cut));
      this.edited({ bins: { ...bins, cut } });
    }
  }

  async nameBin() {
    const name = `low${++this.serial}`;
    await showColumn(this.page, NUMBER);
    await type(this.page.locator(".states [type=text]").first(), name);
    this.edited({ bins: { ...this.present.work.bins, isByHand: true, name } });
  }

  async group() {
    const { isGrouped, names } = this.present.work;
    await showTab(this.page, "Data");
    await this.page
      .getByRole("combobox", { name: "Groups" })
      .selectOption({ label: isGrouped ? "No column" : names[GROUPS] });
    this.edited({ isGrouped: !isGrouped });
  }

  /** Two of the first so many columns, in either order. */
  pair(count) {
    const from = this.pick(count);
    return [from, (from + 1 + this.pick(count - 1)) % count];
  }

  async believe() {
    const { names, beliefs, isGrouped } = this.present.work;
    const pair = this.pair(isGrouped ? GROUPS : 4);
    const file = `beliefs-${++this.serial}.csv`;
    await this.bring(file, `from,to,prob\n${names[pair[0]]},${names[pair[1]]},0.8\n`);
    await this.page.getByText(`from ${file}`).waitFor();
    const others = beliefs.filter(([from, to, expert]) => expert || !pair.includes(from) || !pair.includes(to));
    this.edited({ beliefs: [...others, pair] });
  }

  /** Ana's questionnaire replaces her last, and is taken even if it speaks of the groups. */
  async answer() {
    const { names, beliefs, experts, hasAna } = this.present.work;
    const pair = this.pair(4);
    const file = `answers-${++this.serial}.csv`;
    const header = "from,to,forward,reverse,none,expert,kind,sign,note";
    await this.bring(file, `${header}\n${names[pair[0]]},${names[pair[1]]},1,0,0,Ana,direct,,\n`);
    await this.page.getByText(`from ${file}`).waitFor();
    this.edited({
      beliefs: [...beliefs.filter(([, , expert]) => !expert), [...pair, "Ana"]],
      experts: hasAna ? experts : experts + 1,
      hasAna: true,
    });
  }

  /** Removes a stored project, and brings it back. */
  async remove() {
    const count = this.projects.filter(isStored).length;
    if (count === 0) return this.open();
    await this.page.getByText("Saving…").waitFor({ state: "detached" });
    await showStored(this.page);
    await eventually(() => storedRows(this.page).count(), count);
    const dialog = this.page.getByRole("dialog");
    await dialog
      .getByRole("button", { name: /^Remove/ })
      .nth(this.pick(count))
      .click();
    const back = dialog.getByRole("button", { name: /^Bring back/ });
    await back.click();
    await back.waitFor({ state: "detached" });
    await button(this.page, "Close").click();
  }

  async example() {
    const name = this.present.view.title.startsWith("Asia") ? "Heart" : "Asia";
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
    if (this.future.length === 0) return this.addExpert();
    await button(this.page, "Redo").click();
    this.past.push(this.future.pop());
  }

  /** Does not wait for the store. An edited example comes back as a project like any other. */
  async reload() {
    if (!this.lastStored || !isStored(this.lastStored)) return this.paste();
    await this.page.reload();
    for (const project of this.projects.filter(isStored)) project.kind = "own";
    this.past = [];
    this.push(this.lastStored, this.lastStored.view, this.lastStored.work);
  }
}

test(`after ${ACTIONS} random actions every project can be got back, with its edits`, async (t) => {
  const { page, context } = await openApp(t, { cores: 1 });
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const random = seeded(SEED);
  const session = new Session(page, random);
  await session.opened("example", /^Asia/);

  const urn = Object.entries(WEIGHTS).flatMap(([action, weight]) => Array(weight).fill(action));
  const actions = Array.from({ length: ACTIONS }, () => urn[Math.floor(random() * urn.length)]);
  actions.push(...Object.keys(WEIGHTS).filter((action) => !actions.includes(action)));
  const done = [];
  for (const action of [...actions, "open", "reload"]) {
    if (action in TABLE_EDITS && !session.present.work) await session.open().then(() => session.check());
    await session[action]();
    await session.check().catch((error) => assert.fail(`after ${done}, ${action}: ${error.message}`));
    done.push(action);
  }

  const expected = session.projects.filter(isStored).map(({ view }) => view);
  await showStored(page);
  await eventually(() => storedRows(page).count(), expected.length);
  await button(page, "Close").click();

  // A project that is laid out on opening moves to the top of the list, which leaves those below it in their places.
  const found = [await read(page)];
  for (let place = 1; place < expected.length; place++) {
    await openStored(page, place);
    await page.getByRole("dialog").waitFor({ state: "detached" });
    await page.locator(".messages .progress").waitFor({ state: "detached" });
    await atRest(page);
    found.push(await read(page));
  }
  const sorted = (views) => views.map((view) => JSON.stringify(view)).sort();
  assert.deepEqual(sorted(found), sorted(expected));
  t.diagnostic(`${expected.length} projects`);
});
