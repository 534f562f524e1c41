// Playing and searching in a browser.
import assert from "node:assert/strict";
import { test } from "node:test";
import { address, linkTo, newUser, openTab } from "./tab.js";

test("a linked level is won by a click, and the record is stored", async (context) => {
  const tab = await openTab(await newUser(context), linkTo("name = <b>é</b>\n---\nP....\n"));
  await tab.expect("level loaded: <b>é</b>");
  await tab.click(500);
  await tab.expect("game over, with 40 points");
  assert.match(JSON.stringify(await tab.stored("profile.json")), /"score":40/);
  assert.equal(await tab.page.locator("b").count(), 0);
});

test("a tap moves the hero, and a pinch zooms", async (context) => {
  const tab = await openTab(await newUser(context, { hasTouch: true }), linkTo("P______"));
  await tab.page.touchscreen.tap(...tab.point(128));
  await tab.expect("hero arrived at 5,0");

  const screen = await tab.page.context().newCDPSession(tab.page);
  for (const [type, reach] of [["touchStart", 40], ["touchMove", 41], ["touchMove", 60], ["touchMove", 82], ["touchEnd"]]) {
    const touchPoints = reach ? [-reach, reach].map((right) => tab.point(right)).map(([x, y]) => ({ x, y })) : [];
    await screen.send("Input.dispatchTouchEvent", { type, touchPoints });
    await tab.settle();
  }
  await tab.page.touchscreen.tap(...tab.point(128));
  await tab.expect("hero arrived at 4,0");
});

test("a seeded game runs in lockstep, though no task can run beside the frame", async (context) => {
  const tab = await openTab(await newUser(context), `&seed=1${linkTo("P....\n#####\nC____")}`);
  await tab.expect("playing in lockstep");
  await tab.click(500);
  await tab.expect("game over, with 40 points");
});

test("a search too short for the page's clock is given a true time, or none", async (context) => {
  const tab = await openTab(await newUser(context), linkTo("P___X__"));
  await tab.click(-128);
  assert.match(await tab.expect("BFS expanded "), /^\d+ tiles?( in \d+ms)?$/);

  await tab.press("k r");
  for (let lane = 0; lane < 4; lane++) {
    const time = await tab.expect(" takes ");
    assert.ok(parseFloat(time) > 0, time);
  }
});

test("Test plays its games between the frames", async (context) => {
  const tab = await openTab(await newUser(context), linkTo("P.X"));
  await tab.press("e t");
  await tab.expect("tested: 100 of 100 won");
});

test("a picture is previewed, and then searched", async (context) => {
  const tab = await openTab(await newUser(context));
  await tab.press("k");
  await tab.openFile("maze.pgm", "P2 3 2 255  255 0 255  255 255 255");
  await tab.expect("previewing maze.pgm");
  await tab.press("Enter");
  await tab.expect("level loaded: maze");
});

test("without WebGL2 the page says so", async (context) => {
  const page = await (await newUser(context)).newPage();
  await page.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
  await page.goto(address);
  await page.getByText("needs WebGL2").waitFor();
});
