import type { Context } from "~/domain/basics/context";
import type { Translations } from "~/domain/basics/languages/languages";
import { isoDay } from "~/domain/basics/places/days";
import { localDay } from "~/domain/basics/places/time-zones";
import { Refused } from "~/domain/basics/problems";
import type { DoorCopy } from "~/domain/campaigns/calendar/door-schema";
import { dayNumber, isEmptyDoor } from "~/domain/campaigns/calendar/doors";
import type { Round } from "~/domain/campaigns/calendar/rounds";
import type { Actor } from "~/domain/companies/access/actor";
import { currentPrizes } from "~/domain/prizes/catalogue/list-prizes.server";
import { formOf, PRIZE_DATES, type PrizeForm } from "~/domain/prizes/catalogue/prize-schema";
import { insertPrizes } from "~/domain/prizes/catalogue/save-prize.server";
import { type CalendarCampaign, changeCalendar, getDoor } from "./change-calendar.server";

const MESSAGE_TEXTS = ["title", "text", "linkLabel"];

/** Copies parts of a door to others, with their translations, and says to how many. */
export function copyDoor(context: Context, actor: Actor, id: string, doorId: string, what: DoorCopy): number {
  let count = 0;
  changeCalendar(context, actor, id, (campaign) => {
    const source = getDoor(campaign, doorId);
    const targets = targetsOf(context, campaign, source, what);
    count = targets.length;
    const { title, text, picture, linkLabel, linkUrl, gameId, gameSettings } = source;
    const parts = {
      ...(what.message && { title, text, picture, linkLabel, linkUrl }),
      ...(what.game && { gameId, gameSettings }),
    };
    const rounds = campaign.calendar.rounds.map((door) =>
      targets.includes(door) ? { ...door, ...parts } : door,
    );
    const calendar = { ...campaign.calendar, rounds };
    const textIds = [...(what.message ? MESSAGE_TEXTS : []), ...(what.game ? ["game."] : [])];
    const translated = [
      ...targets.flatMap((target) =>
        textIds.map((part): Twin => [`door.${doorId}.${part}`, `door.${target.id}.${part}`]),
      ),
      ...(what.prizes ? copyPrizes(context, actor, { ...campaign, calendar }, source, targets) : []),
    ];
    return { calendar, translations: withTwins(campaign.translations, translated) };
  });
  return count;
}

function targetsOf(
  context: Context,
  campaign: CalendarCampaign,
  source: Round,
  { to, doors }: DoorCopy,
): Round[] {
  const prizes = currentPrizes(context, campaign.id);
  const firstDay = campaign.state === "draft" ? "" : localDay(context.now(), campaign.timeZone);
  const others = campaign.calendar.rounds.filter((door) => door.day >= firstDay);
  const targets = {
    empty: () => others.filter((door) => isEmptyDoor(door, prizes)),
    later: () => others.filter((door) => door.day > source.day),
    chosen: () => [...new Set(doors)].map((id) => getDoor(campaign, id)),
  }
    [to]()
    .filter((door) => door !== source);
  if (targets.length === 0)
    throw new Refused(
      to === "chosen" ? "Tick the doors to copy to." : `No ${to} door is still to come.`,
      "to",
    );
  return targets;
}

/** The start of a text's id, and that of its copy's. */
type Twin = [original: string, copy: string];

/** A door that has a prize of the same name gets no second, so copying twice is harmless. */
function copyPrizes(
  context: Context,
  actor: Actor,
  campaign: CalendarCampaign,
  source: Round,
  targets: Round[],
): Twin[] {
  const had = currentPrizes(context, campaign.id);
  const copies = targets.flatMap((target) =>
    had
      .filter(
        ({ roundId, name }) =>
          roundId === source.id && !had.some((each) => each.roundId === target.id && each.name === name),
      )
      .map((prize) => ({ of: prize.id, form: movedTo(formOf(prize, campaign), source, target) })),
  );
  insertPrizes(
    context,
    actor,
    campaign,
    copies.map(({ form }) => form),
  );
  const added = currentPrizes(context, campaign.id).slice(had.length);
  return copies.map(({ of }, i) => [`prize.${of}.`, `prize.${added[i]?.id}.`]);
}

/** Each of its dates keeps its distance from the door. */
function movedTo(form: PrizeForm, source: Round, target: Round): PrizeForm {
  const days = dayNumber(target) - dayNumber(source);
  const dates = PRIZE_DATES.map((name) => {
    const time = form[name];
    return [name, time && isoDay(dayNumber({ day: time.slice(0, 10) }) + days) + time.slice(10)];
  });
  return { ...form, ...Object.fromEntries(dates), roundId: target.id };
}

function withTwins(translations: Translations, twins: Twin[]): Translations {
  return Object.fromEntries(
    Object.entries(translations).map(([language, texts]) => {
      const all = Object.entries(texts);
      const kept = all.filter(([id]) => !twins.some(([, copy]) => id.startsWith(copy)));
      const copied = twins.flatMap(([original, copy]) =>
        all
          .filter(([id]) => id.startsWith(original))
          .map(([id, text]) => [copy + id.slice(original.length), text]),
      );
      return [language, Object.fromEntries([...kept, ...copied])];
    }),
  );
}
