import assert from "node:assert/strict";
import puppeteer from "puppeteer-core";
import { PAGE } from "./browser.js";
import { firefoxPath } from "./executables.js";

/**
 * Opens the built page from file:// in a stock Firefox, which Playwright cannot drive. Gives a Puppeteer page, and
 * fails the test if that throws or logs an error.
 */
export async function openInFirefox(t, prefs = {}) {
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: firefoxPath,
    timeout: 120_000,
    defaultViewport: { width: 1280, height: 720 },
    // Puppeteer lifts this policy, which would hide faults that users meet.
    extraPrefsFirefox: { "security.fileuri.strict_origin_policy": true, ...prefs },
  });
  const errors = [];
  t.after(async () => {
    await browser.close();
    assert.deepEqual(errors, []);
  });
  const page = await browser.newPage();
  page.setDefaultTimeout(60_000);
  page.on("pageerror", (error) => errors.push(error.message));
  page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  await page.goto(PAGE);
  return page;
}
