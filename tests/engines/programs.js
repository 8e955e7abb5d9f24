import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

const PROGRAMS = {
  WEBKIT_DRIVER_PATH: { names: ["WebKitWebDriver"], install: "apt install webkit2gtk-driver" },
  XVFB_PATH: { names: ["Xvfb"], install: "apt install xvfb" },
  FIREFOX_PATH: { names: ["firefox-esr", "firefox"], install: "apt install firefox-esr" },
  GECKODRIVER_PATH: { names: ["geckodriver"], install: "cargo install geckodriver" },
};

/** The program that this setting names, or else the one on the PATH. */
export function findProgram(setting) {
  const { names, install } = PROGRAMS[setting];
  const named = process.env[setting];
  const folders = (process.env.PATH ?? "").split(delimiter);
  const places = named ? [named] : names.flatMap((name) => folders.map((folder) => join(folder, name)));
  const path = places.find((place) => existsSync(place));
  if (path) return path;
  throw new Error(
    `${names[0]} is not ${named ? `at ${named}` : "on the PATH"}. Install it (${install}), or name it in ${setting}.`,
  );
}
