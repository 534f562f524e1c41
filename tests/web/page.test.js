// The built page, served from a sub-path and driven in Chromium. Run it with scripts/test-web.
import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { basename, extname } from "node:path";
import { after, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { deflateSync, inflateSync } from "node:zlib";
import { chromium } from "playwright-core";

const TYPES = { ".html": "text/html", ".js": "text/javascript" };
const server = createServer(async (request, response) => {
  const { pathname } = new URL(request.url, "http://localhost");
  const name = pathname.endsWith("/") ? "index.html" : basename(pathname);
  const file = await readFile(new URL(`../../dist/${name}`, import.meta.url)).catch(() => undefined);
  const status = file && pathname.startsWith("/games/grid/") ? 200 : 404;
  response.writeHead(status, { "content-type": TYPES[extname(name)] ?? "application/octet-stream" }).end(file);
});
await new Promise((ready) => server.listen(0, "127.0.0.1", ready));
const address = `http://127.0.0.1:${server.address().port}/games/grid/?debug`;
const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM,
  args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--disable-background-networking"],
});
after(() => Promise.all([browser.close(), server.close()]));

const linkTo = (text) => `#level=${deflateSync(text).toString("base64url")}`;

async function open(context, fragment, options = {}) {
  const page = await browser.newPage({ viewport: { width: 1100, height: 640 }, ...options });
  context.after(() => page.close());
  let log = "";
  page.on("console", (message) => (log += `${message.text()}\n`));
  page.on("pageerror", (error) => (log += `${error}\n`));
  const expect = async (words) => {
    for (let tries = 0; !log.includes(words); tries++) {
      assert.ok(tries < 600, `gave up waiting for "${words}". The log:\n${log}`);
      await sleep(100);
    }
    log = log.slice(log.indexOf(words) + words.length);
    await sleep(700);
  };
  await page.goto(address + fragment);
  await page.locator("#cover").waitFor({ state: "hidden", timeout: 60_000 });
  return { page, expect };
}

// A small map is centred, at 64 points to a tile.
const MIDDLE = { x: 550, y: 310 };

test("a linked level is won by a click, and the record is stored", async (context) => {
  const { page, expect } = await open(context, linkTo("name = <b>é</b>\n---\nP....\n"));
  await expect("level loaded: <b>é</b>");
  await page.mouse.click(MIDDLE.x + 128, MIDDLE.y);
  await expect("hero arrived at 4,0");
  assert.match(await page.evaluate(() => localStorage["ghostgrid/profile.json"]), /"score": 40/);
  assert.equal(await page.locator("b").count(), 0);
});

test("a tap moves the hero, and a pinch zooms", async (context) => {
  const { page, expect } = await open(context, linkTo("P______"), { hasTouch: true });
  await expect("level loaded: Shared level");
  await page.touchscreen.tap(MIDDLE.x + 128, MIDDLE.y);
  await expect("hero arrived at 5,0");

  const screen = await page.context().newCDPSession(page);
  for (const [type, reach] of [["touchStart", 40], ["touchMove", 41], ["touchMove", 60], ["touchMove", 82], ["touchEnd"]]) {
    const touchPoints = reach ? [-reach, reach].map((dx) => ({ x: MIDDLE.x + dx, y: MIDDLE.y })) : [];
    await screen.send("Input.dispatchTouchEvent", { type, touchPoints });
    await sleep(400);
  }
  await page.touchscreen.tap(MIDDLE.x + 128, MIDDLE.y);
  await expect("hero arrived at 4,0");
});

test("a file opens, goes through the lab and the editor, and leaves as a link and a file", async (context) => {
  const { page, expect } = await open(context, "#level=broken");
  await expect("level rejected");
  await page.locator("#file").setInputFiles({ name: "grid.csv", mimeType: "text/csv", buffer: Buffer.from("2,0,0,0,3") });
  await expect("level loaded: grid");
  await page.keyboard.press("k");
  await expect("the route has 4 steps");
  await page.keyboard.press("e");
  await expect("level loaded: grid");
  await page.keyboard.press("d");
  await sleep(700);

  await page.keyboard.press("y");
  await page.waitForFunction(() => location.hash !== "#level=broken");
  const edited = "name = grid\n---\nP...X\n";
  assert.equal(inflateSync(Buffer.from(page.url().split("#level=")[1], "base64url")).toString(), edited);

  await page.keyboard.press("Control+s");
  await expect("asking: Save as");
  const [download] = await Promise.all([page.waitForEvent("download"), page.keyboard.press("Enter")]);
  assert.equal(await readFile(await download.path(), "utf8"), edited);
});

test("without WebGL2 the page says so", async (context) => {
  const page = await browser.newPage();
  context.after(() => page.close());
  await page.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
  await page.goto(address);
  await page.getByText("needs WebGL2").waitFor();
});
