import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { freePort } from "../support/server";
import { findProgram } from "./programs.js";
import { openSession } from "./webdriver";

export const PHONE = { width: 360, height: 740 };

/** Beyond what geckodriver turns off by itself. */
const NO_BACKGROUND_TRAFFIC = {
  "app.normandy.enabled": false,
  "app.update.auto": false,
  "browser.newtabpage.enabled": false,
  "browser.region.network.url": "",
  "browser.safebrowsing.downloads.enabled": false,
  "browser.safebrowsing.malware.enabled": false,
  "browser.safebrowsing.phishing.enabled": false,
  "browser.safebrowsing.provider.mozilla.updateURL": "",
  "browser.topsites.contile.enabled": false,
  "datareporting.healthreport.uploadEnabled": false,
  "datareporting.policy.dataSubmissionEnabled": false,
  "datareporting.usage.uploadEnabled": false,
  "dom.push.connection.enabled": false,
  "extensions.getAddons.cache.enabled": false,
  "extensions.systemAddon.update.enabled": false,
  "extensions.update.enabled": false,
  "media.gmp-manager.updateEnabled": false,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "network.dns.disablePrefetch": true,
  "network.trr.mode": 5,
  "services.settings.server": "data:,#remote-settings-dummy/v1",
  "toolkit.telemetry.enabled": false,
};

/** `launch` starts a program that is ended with the browser. */
const ENGINES = {
  async webkit(launch, port, { home, hasScripts }) {
    // Otherwise the toolbar keeps the window wider than a phone.
    mkdirSync(join(home, ".config/gtk-3.0"), { recursive: true });
    writeFileSync(join(home, ".config/gtk-3.0/gtk.css"), "* { min-width: 0; padding: 0; margin: 0 }");
    const screen = launch("XVFB_PATH", [
      "-displayfd",
      "1",
      "-nolisten",
      "tcp",
      "-screen",
      "0",
      "1280x1024x24",
    ]);
    const [display] = await once(screen.stdout, "data");
    launch("WEBKIT_DRIVER_PATH", [`--port=${port}`, "--host=127.0.0.1"], {
      DISPLAY: `:${Number(display)}`,
      NO_AT_BRIDGE: "1",
    });
    const args = ["--automation", `--enable-javascript-markup=${hasScripts}`];
    const session = await openSession(`http://127.0.0.1:${port}`, { "webkitgtk:browserOptions": { args } });
    const bars = await session.run(() => outerHeight - innerHeight);
    await session.post("/window/rect", { width: PHONE.width, height: PHONE.height + bars });
    return session;
  },

  async firefox(launch, port, { hasScripts }) {
    // Without this variable, a released Firefox ignores the setting for its remote settings.
    launch("GECKODRIVER_PATH", [`--port=${port}`, "--allow-system-access"], {
      MOZ_REMOTE_SETTINGS_DEVTOOLS: "1",
    });
    const session = await openSession(`http://127.0.0.1:${port}`, {
      "moz:firefoxOptions": {
        binary: findProgram("FIREFOX_PATH"),
        args: ["-headless"],
        prefs: { ...NO_BACKGROUND_TRAFFIC, "javascript.enabled": hasScripts, "ui.useOverlayScrollbars": 1 },
      },
    });
    // Its window cannot be as narrow as a phone, but the page in it can.
    await session.post("/window/rect", { width: 600, height: 1000 });
    await session.post("/moz/context", { context: "chrome" });
    await session.run(({ width, height }) => {
      gBrowser.selectedBrowser.parentNode.style.cssText = `max-width:${width}px;max-height:${height}px`;
    }, PHONE);
    await session.post("/moz/context", { context: "content" });
    return session;
  },
};

/** Runs `work` in a browser of a phone's size, whose files lie in `home`. */
export async function withBrowser(engine, { home, hasScripts }, work) {
  const started = [];
  function launch(setting, args, env = {}) {
    const child = spawn(findProgram(setting), args, {
      env: { PATH: process.env.PATH, HOME: home, TMPDIR: home, LANG: "C.UTF-8", ...env },
      stdio: ["ignore", "pipe", "ignore"],
    });
    child.stdout.resume();
    started.unshift({ child, ended: once(child, "exit") });
    return child;
  }
  try {
    const browser = await ENGINES[engine](launch, await freePort(), { home, hasScripts });
    await work(browser).finally(browser.close);
  } finally {
    for (const { child, ended } of started) {
      child.kill();
      await ended;
    }
  }
}
