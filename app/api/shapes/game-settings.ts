// A game's settings, under the names and in the formats that follow from its own schema.

import { z } from "zod";
import { gameSettingsSchema } from "~/domain/builder/update-campaign.server";
import type { SettingFormat } from "~/games/setting-formats";
import { GAME_IDS, settingFormats } from "~/games/setting-formats";
import type { Campaign } from "~db/schema";
import { within } from "../faults";
import { picture, readFile, sentFile, writePicture } from "./files";
import { color, number, text } from "./kinds";
import {
  kind,
  namesOf,
  readFields,
  type Table,
  takenBy,
  type Values,
  type Viewpoint,
  writeFields,
} from "./table";

/** A campaign, or one of its doors. */
type WithGame = Pick<Campaign, "id" | "gameId" | "gameSettings">;

type Face = { picture: string; name: string };

const faces = kind({
  takes: z.array(z.union([z.object({ id: z.string(), name: z.string() }), sentFile])).max(50),
  gives: z.array(z.unknown()),
  empty: [],
  async read(list, viewpoint) {
    const read: Face[] = [];
    for (const sent of list) {
      const name = typeof sent === "object" && "name" in sent ? sent.name : "";
      read.push({ picture: await readFile("image", sent, viewpoint), name });
    }
    return read;
  },
  write: (list: Face[], { context }) =>
    list.map(({ picture, name }) => ({ ...writePicture(context, picture), name })),
});

const KINDS: Record<SettingFormat, (ours: string) => Table[string]> = {
  color,
  picture,
  "named-pictures": faces,
  number,
  text,
};

function tableOf(gameId: string): Table {
  // A new campaign's settings are read before its game has been checked.
  const formats = GAME_IDS.includes(gameId) ? settingFormats(gameId) : [];
  return Object.fromEntries(formats.map(({ name, apiName, format }) => [apiName, KINDS[format](name)]));
}

export const sentGameSettings = takenBy(Object.assign({}, ...GAME_IDS.map(tableOf)))
  .describe("Each game reads its own fields. A campaign's game_settings shows them all.")
  .meta({ id: "GameSettingsChange" });

export const givenGameSettings = z.record(z.string(), z.unknown());

export function writeGameSettings({ id, gameId, gameSettings }: WithGame, viewpoint: Viewpoint): Values {
  const renamed = namesOf(tableOf(gameId));
  const rest = Object.entries(gameSettings as Values).filter(([name]) => !Object.hasOwn(renamed, name));
  return {
    id,
    ...Object.fromEntries(rest),
    ...writeFields(tableOf(gameId), gameSettings as Values, viewpoint),
  };
}

export function readGameSettings(
  gameId: string,
  sent: Values,
  viewpoint: Viewpoint,
  prefix = "",
): Promise<Values> {
  const table = tableOf(gameId);
  const rest = Object.entries(sent).filter(([name]) => !Object.hasOwn(table, name));
  return within(prefix, {}, async () => ({
    ...((await withPictures(Object.fromEntries(rest), viewpoint)) as Values),
    ...(await readFields(table, sent, viewpoint)),
  }));
}

/** As deep as an answer's picture, in a question of a quiz. */
const DEEPEST = 5;

/** Reads every `picture` in a game's lists. Null is a value that is left out. */
async function withPictures(value: unknown, viewpoint: Viewpoint, depth = 0): Promise<unknown> {
  if (!value || typeof value !== "object" || depth > DEEPEST) return value ?? undefined;
  const entries: [string, unknown][] = [];
  for (const [key, inner] of Object.entries(value)) {
    const file = key === "picture" ? sentFile.safeParse(inner).data : undefined;
    entries.push([
      key,
      await (file ? readFile("image", file, viewpoint) : withPictures(inner, viewpoint, depth + 1)),
    ]);
  }
  return Array.isArray(value) ? entries.map(([, inner]) => inner) : Object.fromEntries(entries);
}

/** Whoever sends a new colour means it to show, so it turns the game's own colours on. */
export function changedGameSettings(campaign: WithGame, changes: Values, prefix = ""): object {
  const before = campaign.gameSettings as Values;
  const isRecolored = settingFormats(campaign.gameId).some(
    ({ name, format }) => format === "color" && changes[name] && changes[name] !== before[name],
  );
  const settings = { ...before, ...changes };
  if (isRecolored && !before.ownColors) settings.ownColors = true;
  return within(
    prefix,
    namesOf(tableOf(campaign.gameId)),
    () => gameSettingsSchema(campaign).parse(settings) as object,
  );
}
