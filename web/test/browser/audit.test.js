import assert from "node:assert/strict";
import { test } from "node:test";
import { openApp } from "../support/browser.js";
import { button, CHAIN, connect, openData, settled, textFile } from "../support/page.js";

const implications = (page) => page.getByRole("list", { name: "Implied independences" }).getByRole("listitem");

test("the result, a file and a drawing are each checked against the table", async (t) => {
  const { page } = await openApp(t);
  await settled(page);
  await openData(page, CHAIN);
  await page.getByText("Check against the data").click();
  await button(page, "Test its independences").click();
  await page.getByText("implies 1 independence, and the table rejects none").waitFor();
  assert.match(await implications(page).innerText(), /^rain and delay given mud\s+p = 0\.\d+$/);

  await page.getByLabel("Open data").setInputFiles(textFile("collider.dagitty", "dag { Rain -> mud <- delay }"));
  const dialog = page.getByRole("dialog");
  await dialog.getByText("Check it against the open table").click();
  await dialog.getByText("the table rejects 1").waitFor();
  assert.match(await implications(dialog).innerText(), /^rain and delay\s+rejected p < 0\.001$/);
  await button(dialog, "Done").click();

  await page.getByRole("tab", { name: "Lab" }).click();
  await page.getByRole("navigation", { name: "Lab" }).getByRole("button", { name: "Beat the computer" }).click();
  await page.getByText("The computer leads by").waitFor();
  await button(page, "Test its independences").click();
  await page.getByText("implies 3 independences, and the table rejects 3").waitFor();
  await connect(page, "rain", "mud");
  await button(page, "Test its independences").click(); // the old answer has gone with the old graph
  await page.getByText("implies 2 independences, and the table rejects 2").waitFor();
});
