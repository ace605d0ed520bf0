// Drives the page in headless Chromium. Screenshots go to build/screenshots.
import assert from "node:assert/strict";
import { execSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { after, before, test } from "node:test";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

const root = fileURLToPath(new URL("../..", import.meta.url));
const build = process.env.BUILD ?? `${root}build`;
const SIZE = { width: 1200, height: 880 };
let browser;

before(async () => {
  browser = await chromium.launch({
    executablePath: execSync("command -v chromium").toString().trim(),
    args: ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"],
  });
});
after(() => browser.close());

async function open(context, commandLine, browserOptions = {}) {
  const server = spawn(`${build}/pixroute`, ["ui", "--no-browser", ...commandLine], { cwd: `${root}samples` });
  const [printed] = await once(server.stdout, "data");
  const permissions = ["clipboard-read", "clipboard-write"];
  const page = await browser.newPage({ viewport: { width: 1360, height: 860 }, permissions, ...browserOptions });
  const faults = [];
  page.on("pageerror", (fault) => faults.push(fault));
  context.after(async () => {
    await page.close();
    server.kill();
    assert.deepEqual(faults, []);
  });
  await page.goto(printed.toString().split("\n")[0]);
  await page.locator(commandLine.length ? "#hint:has-text('Click the start')" : "#welcome").waitFor();
  return page;
}

async function onScreen(page, x, y) {
  const box = await page.locator("#picture").boundingBox();
  return [box.x + ((x + 0.5) * box.width) / SIZE.width, box.y + ((y + 0.5) * box.height) / SIZE.height];
}

const settled = (page) => page.locator("body:not(.busy)").waitFor();
const text = (page, id) => page.locator(`#${id}`).textContent();
const length = async (page) => parseFloat(await text(page, "headline"));
const screenshot = (page, name) => page.screenshot({ path: `${build}/screenshots/${name}.png` });

async function click(page, x, y, options) {
  await page.mouse.click(...(await onScreen(page, x, y)), options);
  await settled(page);
}

async function drag(page, from, to) {
  await page.mouse.move(...(await onScreen(page, ...from)));
  await page.mouse.down();
  await page.mouse.move(...(await onScreen(page, ...to)), { steps: 6 });
  await page.mouse.up();
  await settled(page);
}

async function use(page, name) {
  await page.getByText(name, { exact: true }).first().click();
  await settled(page);
}

async function fill(page, label, value) {
  await page.getByLabel(label).fill(value);
  await page.keyboard.press("Enter");
  await settled(page);
}

async function withRoute(context, ...options) {
  const page = await open(context, ["flat.png", ...options]);
  await click(page, 330, 200);
  await click(page, 940, 640);
  return page;
}

test("clicks, drags and a right-click change the route, and the copied command repeats it", async (context) => {
  const page = await withRoute(context);
  const direct = await length(page);
  await click(page, 240, 570);
  assert.ok((await length(page)) > direct + 200);
  await click(page, 240, 570, { button: "right" });
  assert.equal(await length(page), direct);
  await drag(page, [940, 640], [450, 440]);
  assert.ok((await length(page)) < direct / 2);

  await page.getByLabel("Label of Start").fill("it's <b>$(here)</b>");
  await settled(page);
  await use(page, "Copy command line");
  await page.getByText("Copied").waitFor();
  const command = (await page.evaluate(() => navigator.clipboard.readText())).replace(/-o .*/, "--json");
  const repeated = JSON.parse(execSync(`${build}/${command}`, { cwd: `${root}samples` }));
  assert.equal(Math.round(repeated.length_px), await length(page));
  assert.equal(repeated.places[0].label, "it's <b>$(here)</b>");
  assert.equal(await page.locator("b").count(), 0);
});

test("a block closes a door, an opening makes another, and both undo", async (context) => {
  const page = await withRoute(context);
  const direct = await length(page);
  await use(page, "Block");
  await drag(page, [290, 355], [395, 380]);
  assert.equal(await text(page, "headline"), "No route");
  assert.match(await text(page, "problem"), /--allow/);
  await screenshot(page, "no-route");
  await use(page, "Open the marked place");
  assert.ok((await length(page)) > 0);
  await use(page, "Undo");
  await use(page, "Opening");
  await drag(page, [420, 280], [445, 340]);
  assert.ok((await length(page)) > 0);
  await use(page, "Show walls");
  assert.match(await page.locator("#layer").getAttribute("href"), /^blob:/);
  await screenshot(page, "walls");
  await page.keyboard.press("Control+z");
  await page.keyboard.press("Control+z");
  await settled(page);
  assert.equal(await length(page), direct);
});

test("a drawn scale gives metres, a width, travel distances and downloads", async (context) => {
  const page = await withRoute(context);
  const pixels = await length(page);
  await fill(page, "Body width", "60cm");
  assert.match(await text(page, "problem"), /no scale/);
  await fill(page, "Body width", "");
  await use(page, "Scale");
  await drag(page, [104, 50], [1096, 50]);
  await fill(page, "That line is", "12.4m");
  assert.ok(Math.abs((await length(page)) - pixels * 0.0125) < 0.1);
  await fill(page, "Body width", "1.1m");
  assert.match(await text(page, "problem"), /does not fit/);
  await fill(page, "Body width", "60cm");
  await click(page, 800, 260);
  await page.getByLabel("Label of Goal").fill("Kitchen");
  await settled(page);
  await screenshot(page, "route");

  const starts = { PNG: "\x89PNG", JPEG: "\xff\xd8", SVG: "<?xml", PDF: "%PDF", HTML: "<!doctype", CSV: "x,y", GeoJSON: '{"type"' };
  for (const [name, start] of Object.entries(starts)) {
    const [download] = await Promise.all([page.waitForEvent("download"), use(page, name)]);
    assert.ok(readFileSync(await download.path(), "latin1").startsWith(start), name);
  }
  await fill(page, "Body width", "");
  await use(page, "Travel distance");
  assert.match(await text(page, "details"), /farthest/);
  assert.ok((await length(page)) > pixels * 0.0125 * 0.9);
  await screenshot(page, "distance");
});

test("a picture can be opened, dropped or pasted, and a bad one says why", async (context) => {
  const page = await open(context, []);
  await screenshot(page, "welcome");
  await page.locator("#file").setInputFiles({ name: "notes.txt", mimeType: "text/plain", buffer: Buffer.from("hello") });
  await page.locator("#picture-error:has-text('notes.txt: this is not a picture')").waitFor();
  await page.locator("#file").setInputFiles(`${root}samples/flat.png`);
  await page.locator("#picture-name:has-text('1200 × 880')").waitFor();
  for (const [type, name] of [["drop", "maze.png"], ["paste", "streets.png"]]) {
    await page.evaluate(([kind, fileName, bytes]) => {
      const data = new DataTransfer();
      data.items.add(new File([new Uint8Array(bytes)], fileName));
      const carrying = { dataTransfer: data, clipboardData: data };
      document.dispatchEvent(kind === "drop" ? new DragEvent(kind, carrying) : new ClipboardEvent(kind, carrying));
    }, [type, name, [...readFileSync(`${root}samples/${name}`)]]);
    await page.locator(`#picture-name:has-text('${name}')`).waitFor();
  }
  assert.equal(await text(page, "picture-error"), "");
});

test("the keyboard alone places, moves and removes points", async (context) => {
  const page = await open(context, ["flat.png", "--scale", "0.0125m"]);
  await page.locator("#stage").focus();
  for (const key of ["Enter", "Shift+ArrowRight", "Shift+ArrowRight", "Enter"]) {
    await page.keyboard.press(key);
  }
  await settled(page);
  assert.match(await text(page, "headline"), / m$/);
  const before = await length(page);
  await page.keyboard.press("Tab");
  await page.keyboard.press("Shift+ArrowLeft");
  await settled(page);
  assert.ok(Math.abs((await length(page)) - 1.5 * before) < 0.05);
  await page.keyboard.press("Delete");
  assert.equal(await page.locator(".marker").count(), 1);
});

test("on a phone, taps place points and two fingers zoom", async (context) => {
  const page = await open(context, ["flat.png"], { viewport: { width: 400, height: 800 }, hasTouch: true });
  await page.touchscreen.tap(...(await onScreen(page, 330, 200)));
  await page.touchscreen.tap(...(await onScreen(page, 940, 640)));
  await settled(page);
  assert.ok((await length(page)) > 700);
  await screenshot(page, "phone");
  const before = (await page.locator("#picture").boundingBox()).width;
  const [x, y] = await onScreen(page, 600, 440);
  const session = await page.context().newCDPSession(page);
  for (const [type, spread] of [["touchStart", 30], ["touchMove", 45], ["touchMove", 60]]) {
    await session.send("Input.dispatchTouchEvent", { type, touchPoints: [{ x: x - spread, y, id: 0 }, { x: x + spread, y, id: 1 }] });
  }
  await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  assert.ok(Math.abs((await page.locator("#picture").boundingBox()).width / before - 2) < 0.1);
  assert.equal(await page.locator(".marker").count(), 2);
});
