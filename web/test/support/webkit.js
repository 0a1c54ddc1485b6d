// Drives WebKitGTK over WebDriver, on a display of its own. Playwright can drive only its own patched WebKit.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { webKitDriverPath, xvfbPath } from "./executables.js";
import { eventually } from "./page.js";

async function freePort() {
  const server = createServer();
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** Starts a browser that ends with the test, and gives the way to send it WebDriver's commands. */
async function startSession(t) {
  const xvfb = spawn(xvfbPath, ["-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1400x1000x24"], {
    stdio: ["ignore", "pipe", "ignore"],
  });
  t.after(() => xvfb.kill());
  const [display] = await once(xvfb.stdout, "data", { signal: AbortSignal.timeout(60_000) });

  const port = await freePort();
  const driver = spawn(webKitDriverPath, ["--host=127.0.0.1", `--port=${port}`], {
    env: { ...process.env, DISPLAY: `:${Number(display)}`, GDK_BACKEND: "x11" },
    stdio: "ignore",
    detached: true, // in a group with its browser
  });
  t.after(() => process.kill(-driver.pid, "SIGKILL"));

  async function send(path, body) {
    const request = {
      signal: AbortSignal.timeout(120_000),
      ...(body && { method: "POST", body: JSON.stringify(body) }),
    };
    const response = await fetch(`http://127.0.0.1:${port}/${path}`, request);
    const { value } = await response.json();
    assert.ok(response.ok, `${path}: ${JSON.stringify(value)}`);
    return value;
  }
  await eventually(() => send("status").then(({ ready }) => ready, String), true);
  const { sessionId } = await send("session", { capabilities: {} });
  return (path, body) => send(`session/${sessionId}/${path}`, body);
}

/** Opens a page in a private window, and gives those calls of Playwright's pages that the main flow needs. */
export async function openInWebKit(t, url) {
  const send = await startSession(t);
  const run = (script, ...args) => send("execute/sync", { script, args });
  const point = (...actions) => send("actions", { actions: [{ type: "pointer", id: "mouse", actions }] });
  const to = (x, y) => ({ type: "pointerMove", x, y });
  const [down, up] = ["pointerDown", "pointerUp"].map((type) => ({ type, button: 0 }));
  await send("window/rect", { width: 1280, height: 800 });
  await send("url", { url });
  return {
    evaluate: (work) => run(`return (${work})()`),
    $$eval: (selector, read, value = null) =>
      run(`return (${read})([...document.querySelectorAll(arguments[0])], arguments[1])`, selector, value),
    reload: () => send("refresh", {}),
    screenshot: async () => Buffer.from(await send("screenshot"), "base64"),
    async setInputFiles(selector, path) {
      const [element] = Object.values(await send("element", { using: "css selector", value: selector }));
      await send(`element/${element}/value`, { text: path });
    },
    mouse: {
      move: (x, y) => point(to(x, y)),
      down: () => point(down),
      up: () => point(up),
      click: (x, y) => point(to(x, y), down, up),
    },
  };
}
