// A student who works through the lessons with a mouse and keys, or with a finger.
import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { button, centre, connect, node } from "./page.js";

/** A finger that lifts while still moving makes a fling, and the browser spends the next tap on ending that. */
const REST_MS = 200;

/** Longer than the page allows for learning again unasked. */
const SLOW_MS = 2100;

/** The options of openApp for a machine on which learning is slow. */
export const SLOW_MACHINE = { clockRate: 1, prepare: (context) => context.addInitScript(slowLearning, SLOW_MS) };

/** Holds back every learned result, as a slow machine would, at no cost in CPU. It runs in the page. */
function slowLearning(ms) {
  const { postMessage } = Worker.prototype;
  const { set } = Object.getOwnPropertyDescriptor(Worker.prototype, "onmessage");
  Worker.prototype.postMessage = function (message, ...rest) {
    if (message?.type === "call") this.isLearning = message.method === "learn";
    postMessage.call(this, message, ...rest);
  };
  Object.defineProperty(Worker.prototype, "onmessage", {
    set(receive) {
      set.call(this, (event) => {
        if (this.isLearning && event.data?.type === "result") setTimeout(receive, ms, event);
        else receive(event);
      });
    },
  });
}

export class Student {
  constructor(page, hasTouch) {
    Object.assign(this, { page, hasTouch, coach: page.getByRole("region", { name: "Lesson" }) });
    this.onward = this.coach.getByRole("button", { name: /^(Next|Finish)$/ });
  }

  press = (locator) => (this.hasTouch ? locator.tap() : locator.click());
  pressButton = (name) => this.press(button(this.page, name));
  select = (name) => this.press(node(this.page, name).locator(".node-title"));
  entry = (title) => this.page.locator(".lessons li button", { hasText: title });

  /** Presses a state on the What if tab, and waits for the answer. */
  async toggle(name, state) {
    const bar = node(this.page, name).getByRole("button", { name: new RegExp(`= .?${state}`) });
    const was = await bar.getAttribute("aria-pressed");
    await this.press(bar);
    await bar.and(this.page.locator(`:not([aria-pressed="${was}"])`)).waitFor();
  }

  async drag(from, to) {
    const { page } = this;
    await node(page, from).click({ trial: true }); // waits for it to be at rest and uncovered
    if (!this.hasTouch) return connect(page, from, to);
    const [start, end] = [await centre(node(page, from)), await centre(node(page, to))];
    this.screen ??= await page.context().newCDPSession(page);
    const touch = (type, ...touchPoints) => this.screen.send("Input.dispatchTouchEvent", { type, touchPoints });
    await touch("touchStart", start);
    await touch("touchMove", { x: (start.x + end.x) / 2, y: (start.y + end.y) / 2 });
    await touch("touchMove", end);
    await sleep(REST_MS);
    await touch("touchEnd");
  }

  async open(title) {
    await this.press(this.page.getByRole("tab", { name: "Lab" }));
    await this.pressButton("Lessons");
    await this.press(this.entry(title));
    await this.coach.getByRole("heading", { name: title }).waitFor();
  }

  /** Waits for the coach to say something, and gives all that it says. */
  async reads(words) {
    await this.coach.getByText(words).waitFor();
    return this.coach.innerText();
  }

  async isHeldBack(hint) {
    await this.reads(hint);
    assert.ok(await this.onward.isDisabled(), `Next is open beside the hint ${hint}`);
  }

  /** Gives a wrong answer, and then the right one. */
  async answers(wrong, right) {
    await this.press(button(this.coach, wrong));
    await this.isHeldBack("Not quite.");
    await this.press(button(this.coach, right));
    await this.reads("Right.");
    await this.goesOn();
  }

  async assertButtonsOnScreen() {
    const outside = await this.coach.getByRole("button").evaluateAll((all) =>
      all
        .filter((one) => {
          const { left, right, top, bottom } = one.getBoundingClientRect();
          return left < 0 || top < 0 || right > document.documentElement.clientWidth || bottom > innerHeight;
        })
        .map((one) => one.ariaLabel ?? one.textContent),
    );
    assert.deepEqual(outside, []);
  }

  /** The size on screen of the variables' names, in pixels. */
  nameSize = () =>
    this.page
      .locator(".node-title")
      .first()
      .evaluate((text) => text.getAttribute("font-size") * text.getScreenCTM().a);

  async goesOn() {
    await this.onward.click({ trial: true });
    const place = await this.coach.locator("h2").textContent();
    await this.assertButtonsOnScreen();
    const size = await this.nameSize();
    assert.ok(size >= 11, `${place}: names are ${size} px`);
    await (this.hasTouch ? this.onward.tap() : this.onward.press("Enter"));
    await this.coach.locator("h2", { hasText: place }).waitFor({ state: "detached" });
  }
}
