// Nothing that the user pasted, typed or opened is lost.

import assert from "node:assert/strict";

import { answered, enter, onBoth, paste, pointOf, reload, reuseTabs, shows } from "./browser.js";
import { link } from "./links.js";

reuseTabs();

const THREE_CASES = "3\n1 2\nSD\n1 3\nS.D\n1 4\nS..D\n";
const SPEED = "[name=hazard-speed]";

const values = (page, ...fields) => Promise.all(fields.map((field) => page.inputValue(field)));

onBoth("Load takes the typed case, which keeps the rules", async ({ page }) => {
  await paste(page, THREE_CASES);
  await enter(page, SPEED, "1/2");
  await page.fill("#case", "3");
  await page.click("#load");
  assert.equal(await link(page), "#map=S..D&hazard-speed=1/2");
  await page.fill("#case", "9");
  await page.click("#load");
  assert.match(await page.textContent("#input-error"), /no such case/);
  await page.click("#undo");
  assert.deepEqual(await values(page, "#case", SPEED), ["1", "1/2"]);
  assert.ok(await page.isHidden("#input-error"));
});

onBoth("a reload keeps the file, the case, the format and the last change", async ({ page }) => {
  await paste(page, THREE_CASES);
  await enter(page, "#case", "2");
  await page.selectOption("#format", "fire-uva");
  const reloaded = page.waitForEvent("load");
  await page.evaluate(() => {
    // With no timers, the address never learns of the change.
    window.setTimeout = () => 0;
    const field = document.querySelector("[name=depart]");
    field.value = "7";
    field.dispatchEvent(new Event("change", { bubbles: true }));
    location.reload();
  });
  await reloaded;
  await answered(page);
  for (const again of [true, false]) {
    assert.deepEqual(await values(page, "#input", "#case", "#format"), [
      THREE_CASES,
      "2",
      "fire-uva",
    ]);
    assert.equal(await link(page), "#map=S.D&depart=7");
    if (again) await reload(page);
  }
  await page.fill("#input", "half typed");
  await reload(page);
  assert.equal(await page.inputValue("#input"), "half typed");
});

onBoth("a slow reload keeps a change whose turn comes meanwhile", async ({ page, home }) => {
  await page.route(home, (route) => setTimeout(() => route.continue(), 800));
  await paste(page, THREE_CASES);
  const reloaded = page.waitForEvent("load");
  await page.evaluate(async () => {
    const field = document.querySelector("[name=depart]");
    // The first is written at once, so the second has to wait.
    for (const [value, pause] of [
      ["6", 300],
      ["7", 0],
    ]) {
      field.value = value;
      field.dispatchEvent(new Event("change", { bubbles: true }));
      if (pause) await new Promise((done) => setTimeout(done, pause));
    }
    location.reload();
  });
  await reloaded;
  await answered(page);
  await page.unroute(home);
  assert.deepEqual(await values(page, "#input", "[name=depart]"), [THREE_CASES, "7"]);
});

onBoth("shrinking finds the start a free cell, or is refused", async ({ page }) => {
  for (const [map, expected] of [
    [".*.S", "S*"],
    [".D.S", "SD"],
    ["X*.S", "S*"],
    ["D*.S", "D*.S"],
  ]) {
    await page.evaluate((map) => (location.hash = `#map=${map}`), map);
    await enter(page, "#cols", "2");
    assert.equal(await link(page), `#map=${expected}`);
  }
  assert.match(await page.textContent("#size-error"), /no cell for the start/);
});

onBoth(
  "a press on the map keeps what was typed",
  async ({ page, touch }) => {
    for (const [field, value] of [
      [SPEED, "1/3"],
      ["[name=depart]", "2"],
      ["#rows", "7"],
      ["#cols", "8"],
      [SPEED, "x"],
    ]) {
      const before = await page.inputValue(field);
      const point = await pointOf(page, 1, 1);
      const scrolled = await page.evaluate(() => scrollY);
      await page.fill(field, value);
      await page.evaluate((top) => scrollTo(0, top), scrolled);
      await (touch ? page.touchscreen.tap(...point) : page.mouse.click(...point));
      assert.equal(await page.inputValue(field), value);
      if (field.startsWith("#")) await page.fill(field, before);
    }
    assert.match(await link(page), /&hazard-speed=1\/3&depart=2$/);
    assert.ok(await page.isVisible("#rules-error"));
  },
  { hash: "#map=S.D/.../..." },
);

onBoth(
  "Ctrl-Z after a resize undoes the map, and in half-typed text only the text",
  async ({ page }) => {
    await enter(page, "#rows", "2");
    await page.keyboard.type("5");
    await page.keyboard.press("Control+z");
    assert.equal(await link(page), "#map=S.D/...");
    await enter(page, "#cols", "4");
    await page.keyboard.press("Control+z");
    assert.deepEqual(await values(page, "#rows", "#cols"), ["2", "3"]);
    assert.equal(await link(page), "#map=S.D/...");
  },
  { hash: "#map=S.D" },
);

onBoth(
  "Back returns from an example to the file, and from that to the opened link",
  async ({ page }) => {
    await paste(page, THREE_CASES);
    await enter(page, "#case", "3");
    await page.selectOption("#example", "tie");
    await shows(page, "none");
    await page.goBack();
    await shows(page, 3);
    assert.ok(await page.isVisible("#case"));
    await page.goBack();
    await shows(page, 5);
  },
  { hash: "#map=S....D" },
);

onBoth("notes, errors and Case follow undo, examples and the language", async ({ page }) => {
  const visible = (...ids) => Promise.all(ids.map((id) => page.isVisible(id)));
  await paste(page, THREE_CASES);
  await enter(page, SPEED, "x");
  await page.click("#language");
  assert.match(await page.textContent("#input-notes"), /3개입니다/);
  assert.match(await page.textContent("#rules-error"), /분수로/);
  await page.selectOption("#example", "tie");
  assert.deepEqual(await visible("#case", "#input-notes", "#rules-error"), [false, false, false]);
  await page.click("#undo");
  assert.deepEqual(await visible("#case", "#input-notes"), [true, true]);
  assert.deepEqual(await values(page, "#example", SPEED), ["", "1"]);
  await paste(page, "3 2\nS.D\n...");
  assert.deepEqual(await visible("#case", "#input-notes"), [false, false]);
  await page.click("#language");
  assert.match(await page.textContent("#input-error"), /swapped/);
  await page.click("#undo");
  assert.deepEqual(await visible("#case", "#input-notes", "#input-error"), [false, false, false]);
});

onBoth("an early paste counts, and a second one replaces it", async ({ page }) => {
  let release;
  const held = new Promise((done) => (release = done));
  await page.route("**/*.wasm", (route) => held.then(() => route.continue()));
  await page.reload({ waitUntil: "domcontentloaded" });
  await paste(page, "1 2\nSD\n");
  await paste(page, "1 3\nS.D\n");
  release();
  await shows(page, 2);
  await paste(page, "1 4\nS..D\n");
  await shows(page, 3);
  await page.keyboard.insertText("1 5\nS...D\n");
  await shows(page, 4);
  await page.click("#undo");
  assert.equal(await page.inputValue("#input"), "1 4\nS..D\n");

  // A row that is pasted over a row is an edit.
  await page.locator("#input").evaluate((box) => (box.focus(), box.setSelectionRange(4, 8)));
  await paste(page, ".SD.");
  assert.equal(await link(page), "#map=.SD.");

  await paste(page, "not a map");
  assert.equal(await page.inputValue("#input"), "not a map");
  await page.keyboard.press("Control+z");
  assert.equal(await page.inputValue("#input"), "1 4\n.SD.\n");
  assert.ok(await page.isHidden("#input-error"));
  assert.equal(await link(page), "#map=.SD.");
});
