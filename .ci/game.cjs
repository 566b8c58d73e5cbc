// Plays one game against the computer with real clicks, by the stable markup alone.
// Usage: node game.cjs firefox|webkit PROGRAM SCREENSHOT_FOLDER
const assert = require("node:assert/strict");
const { execFileSync, spawn } = require("node:child_process");
const { once } = require("node:events");
const { mkdtempSync, rmSync, writeFileSync } = require("node:fs");
const { createServer } = require("node:net");
const { tmpdir } = require("node:os");
const { join } = require("node:path");
const { createInterface } = require("node:readline");
const { setTimeout: sleep } = require("node:timers/promises");

/** Ends a step that hangs. Nothing is timed by it. */
const patienceMs = 120000;
/** Longer than the gap that makes two clicks a double click. */
const settleMs = 700;

/**
 * @typedef {object} Browser
 * @property {(url: string) => Promise<unknown>} open
 * @property {() => Promise<unknown>} reload
 * @property {(script: Function) => Promise<any>} evaluate
 * @property {(xpath: string) => Promise<unknown>} click the first match that is displayed
 * @property {(width: number, height: number) => Promise<unknown>} resize
 * @property {() => Promise<string>} screenshot a PNG in base64
 */

/** What to undo at the end, last first. @type {(() => unknown)[]} */
const cleanups = [];

/** @param {string} command @param {string[]} args @param {object} options */
function start(command, args, options) {
  const child = spawn(command, args, options);
  const ended = once(child, "exit");
  cleanups.push(() => child.kill() && ended);
  return child;
}

/** @template T @param {() => Promise<T>} attempt is repeated while it throws @returns {Promise<T>} */
async function eventually(attempt) {
  for (const deadline = Date.now() + patienceMs; ; await sleep(100)) {
    try {
      return await attempt();
    } catch (error) {
      if (Date.now() > deadline) throw error;
    }
  }
}

/** Firefox speaks WebDriver BiDi. @returns {Promise<Browser>} */
async function firefox() {
  const browser = await require("puppeteer-core").launch({
    browser: "firefox",
    executablePath: process.env.FIREFOX ?? execFileSync("which", ["firefox-esr"], { encoding: "utf8" }).trim(),
    extraPrefsFirefox: { "network.dns.disabled": true, "network.proxy.type": 0 }, // so it reaches no other host
    timeout: patienceMs,
  });
  cleanups.push(() => browser.close());
  const page = await browser.newPage();
  page.setDefaultTimeout(patienceMs);
  return {
    open: (url) => page.goto(url),
    reload: () => page.reload(),
    evaluate: (script) => page.evaluate(script),
    click: async (xpath) => {
      for (const element of await page.$$(`xpath/${xpath}`)) if (await element.isVisible()) return element.click();
      throw new Error(`nothing displayed is ${xpath}`);
    },
    resize: (width, height) => page.setViewport({ width, height }),
    screenshot: () => page.screenshot({ encoding: "base64" }),
  };
}

/** WebKit speaks plain WebDriver. @param {string} folder for its own files @returns {Promise<Browser>} */
async function webkit(folder) {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address();
  await once(probe.close(), "close");
  const env = { ...process.env, XDG_CACHE_HOME: folder, XDG_DATA_HOME: folder, no_proxy: "*" };
  start("WebKitWebDriver", ["--host=127.0.0.1", `--port=${port}`], { env, stdio: "ignore" });

  let base = `http://127.0.0.1:${port}`;
  const call = async (method, path, body) => {
    const signal = AbortSignal.timeout(patienceMs);
    const response = await fetch(base + path, { method, body: JSON.stringify(body), signal });
    const { value } = await response.json();
    assert(response.ok, `${method} ${path}: ${value?.error}: ${value?.message}`);
    return value;
  };
  await eventually(() => call("GET", "/status"));
  base += `/session/${(await call("POST", "/session", { capabilities: {} })).sessionId}`; // of MiniBrowser --automation
  cleanups.push(() => call("DELETE", ""));
  const evaluate = (script) => call("POST", "/execute/sync", { script: `return (${script})()`, args: [] });
  return {
    open: (url) => call("POST", "/url", { url }),
    reload: () => call("POST", "/refresh", {}),
    evaluate,
    click: async (xpath) => {
      for (const element of await call("POST", "/elements", { using: "xpath", value: xpath })) {
        const path = `/element/${Object.values(element)[0]}`;
        if (await call("GET", `${path}/displayed`)) return call("POST", `${path}/click`, {});
      }
      throw new Error(`nothing displayed is ${xpath}`);
    },
    resize: async (width, height) => {
      const toolbar = await evaluate(() => outerHeight - innerHeight);
      await call("POST", "/window/rect", { width, height: height + toolbar });
    },
    screenshot: () => call("GET", "/screenshot"),
  };
}

/** @param {Browser} browser @param {string} site @param {(name: string) => Promise<void>} photograph */
async function play(browser, site, photograph) {
  /** The list of errors also shows that no page was loaded since. */
  const watch = () =>
    browser.evaluate(() => {
      window.errors = [];
      for (const type of ["error", "unhandledrejection", "securitypolicyviolation"]) {
        addEventListener(type, (e) => window.errors.push(String(e.message ?? e.reason ?? e.violatedDirective)));
      }
    });
  const shown = async (wanted) => {
    const game = await eventually(async () => {
      const now = await browser.evaluate(() => ({
        ...document.querySelector("#game").dataset,
        lit: document.querySelectorAll("[data-winning]").length,
        moving: document
          .getAnimations()
          .filter((a) => a.playState === "running" && a.effect.getComputedTiming().endTime < 3000)
          .filter((a) => a.effect.target.checkVisibility()) // Firefox never ends one inside a closed <details>
          .map((a) => `${a.animationName ?? a.transitionProperty} of ${a.effect.target.cloneNode().outerHTML}`),
        errors: window.errors ?? ["a move loaded the whole page"],
      }));
      assert(
        now.errors.length > 0 || (wanted(now) && now.moving.length === 0),
        `the page stays at ${JSON.stringify(now)}, not ${wanted}`,
      );
      return now;
    });
    assert.deepEqual(game.errors, []);
    await sleep(settleMs);
    return game;
  };
  /** The leftmost column with room, which soon loses. */
  const drop = async ({ moves }) => {
    const column = [..."1234567"].find((c) => moves.split(c).length <= 6);
    await browser.click(`//button[@name="column"][@value="${column}"]`);
    return shown((game) => game.moves.startsWith(moves + column) && game.state !== "thinking");
  };

  await browser.resize(1366, 768);
  await browser.open(site);
  await watch();
  const before = await drop(await drop(await shown(({ state }) => state === "playing")));
  assert.equal(before.moves.length, 4);
  await photograph("playing");

  await browser.reload();
  await watch();
  await shown(({ moves, state, saved }) => moves === before.moves && state === "paused" && saved === "true");
  await browser.click('//button[starts-with(@aria-label, "Resume") or starts-with(normalize-space(), "Resume")]');
  let game = await shown(({ state }) => state === "playing");

  await browser.resize(360, 640);
  await sleep(settleMs);
  while (game.state === "playing") game = await drop(game);
  assert(game.state === "won" ? game.lit >= 4 : game.state === "drawn", JSON.stringify(game));
  await photograph("finished");
  return game.moves;
}

/** @param {string} name @param {string} program @param {string} screenshots */
async function main(name, program, screenshots) {
  const launch = { firefox, webkit }[name];
  assert(launch, `there is no browser ${name}: choose firefox or webkit`);
  const folder = mkdtempSync(join(tmpdir(), "fourinarow-"));
  cleanups.push(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
  const flags = ["--addr", "127.0.0.1:0", "--db", join(folder, "game.db")];
  const server = start(program, flags, { stdio: ["ignore", "pipe", "inherit"] });
  const { value: announcement } = await createInterface(server.stdout)[Symbol.asyncIterator]().next();
  assert(announcement, "the server did not start");

  const browser = await launch(folder);
  const photograph = async (moment) =>
    writeFileSync(join(screenshots, `${name}-${moment}.png`), await browser.screenshot(), "base64");
  try {
    console.log(`ok  ${name} played ${await play(browser, announcement.split(" ").at(-1), photograph)}`);
  } catch (error) {
    await photograph("failed").catch(console.error);
    throw error;
  }
}

main(...process.argv.slice(2))
  .catch((error) => {
    console.error(error);
    process.exitCode = 1;
  })
  .finally(async () => {
    for (const cleanup of cleanups.reverse()) await Promise.resolve().then(cleanup).catch(console.error);
  });
