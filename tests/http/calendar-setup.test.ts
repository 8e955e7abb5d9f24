import { describe, expect, test } from "vitest";
import { getCalendar } from "~/domain/builder/calendar/change-calendar.server";
import { copyDoor } from "~/domain/builder/calendar/copy-door.server";
import { emptyDoorsWarning } from "~/domain/builder/calendar/describe-doors.server";
import { removeDoor, setDoorDates } from "~/domain/builder/calendar/edit-doors.server";
import { copyCampaign } from "~/domain/builder/copy-campaign.server";
import { forRepeats, withoutRepeats } from "~/domain/builder/editor/repeated-texts";
import {
  offerLanguages,
  saveTranslation,
  textsToTranslate,
} from "~/domain/builder/editor/translations.server";
import { saveStep } from "~/domain/builder/wizard/drafts.server";
import { finishDraft } from "~/domain/builder/wizard/finish-draft.server";
import { doorCopySchema } from "~/domain/campaigns/calendar/door-schema";
import { nameDoors } from "~/domain/campaigns/calendar/doors";
import { currentPrizes } from "~/domain/prizes/catalogue/list-prizes.server";
import { formOf } from "~/domain/prizes/catalogue/prize-schema";
import { exportPrizes } from "~/domain/prizes/import-export/export-prizes.server";
import { importPrizes, previewPrizes } from "~/domain/prizes/import-export/import-prizes.server";
import { loadRehearsal } from "~/screens/prizes/rehearsal.server";
import { DAILY_DRAW, follow, newCalendar, player } from "../support/calendar";
import { file } from "../support/lists";
import { addCampaign, addDraft } from "../support/seed";
import { pageAt } from "../support/visitor";
import { newWorld } from "../support/world";

test("a prize that stands behind several doors is translated once", () => {
  const { context, on, stored, add } = newCalendar();
  add(...[1, 2, 3].map((door) => ({ name: "Mug", description: "Green.", roundId: `door${door}` })));
  offerLanguages(...on, { de: true });
  const texts = () => textsToTranslate(context, stored(), "de").filter(({ group }) => group === "Prizes");
  const asked = withoutRepeats(texts());
  expect(asked.map(({ text }) => text)).toEqual(["Mug", "Green."]);
  saveTranslation(...on, "de", forRepeats(asked, { [asked[0].input]: "Becher" }));
  expect(texts().map(({ translation }) => translation)).toEqual(["Becher", "", "Becher", "", "Becher", ""]);
});

describe("setting up the doors", () => {
  test("the wizard's calendar runs from 1 to 24 December unless dates were chosen", () => {
    const { context, owner } = newWorld();
    const daysOf = (dates) => {
      const draft = addDraft(context, owner);
      saveStep(context, owner, draft.id, "start", { ...draft.steps.start, ...dates });
      saveStep(context, owner, draft.id, "game", { gameId: "calendar" });
      const { rounds } = getCalendar(context, owner, finishDraft(context, owner, draft.id), "view").calendar;
      return [rounds.length, rounds[0].day];
    };
    expect(daysOf({ startDate: "2027-01-15T00:00", endDate: "2027-02-14T23:59" })).toEqual([
      24,
      "2027-12-01",
    ]);
    expect(daysOf({ startDate: "2027-11-20T00:00", endDate: "2027-12-31T23:59" })).toEqual([
      24,
      "2027-12-01",
    ]);
    expect(daysOf({ startDate: "2027-04-01T09:00", endDate: "2027-04-07T18:00" })).toEqual([7, "2027-04-01"]);
    expect(() => daysOf({ startDate: "2027-04-01T09:00", endDate: "2027-04-01T18:00" })).toThrow("two days");
  });

  test("a door is copied with its prizes and translations, once, and the empty ones are named", async () => {
    const { context, on, fill, add, prizes, stored, publish, setClock } = newCalendar();
    fill(1, { title: "Good morning", gameId: "memory" });
    add({ roundId: "door1", ...DAILY_DRAW, claimBy: "2027-04-05T12:00" });
    offerLanguages(...on, { en: true, de: true });
    const texts = textsToTranslate(context, stored(), "de");
    const typed = texts.map(({ id, input, translation }) => [
      input,
      id === "door.door1.title" ? "Guten Morgen" : translation,
    ]);
    saveTranslation(...on, "de", Object.fromEntries(typed));
    expect(emptyDoorsWarning(context, stored())).toMatch(/^Doors 2 to 5 are empty/);

    const what = doorCopySchema.parse({
      message: true,
      game: true,
      prizes: true,
      to: "chosen",
      doors: ["door4"],
    });
    for (const _ of [1, 2]) copyDoor(...on, "door1", what);
    expect(emptyDoorsWarning(context, stored())).toMatch(/^Doors 2, 3 and 5 are empty/);
    expect(prizes().map(({ roundId, drawDate, claimBy }) => [roundId, drawDate, claimBy])).toEqual([
      ["door1", "2027-03-26T23:59", "2027-04-05T12:00"],
      ["door4", "2027-03-29T23:59", "2027-04-08T12:00"],
    ]);
    const url = await publish();
    setClock("2027-03-29T10:00:00Z");
    expect(await pageAt(await follow(`${url}?lang=de`, { round: "door4" }))).toContain("Guten Morgen");
    expect(nameDoors([1, 2, 3, 5, 7, 8, 10, 11, 12, 13])).toBe("Doors 1 to 3, 5, 7, 8 and 10 to 13");
  });

  test("doors move with their draws and the period, until they have been opened", async () => {
    const { context, owner, on, fill, add, prizes, days, stored, publish, setClock } = newCalendar();
    add({ roundId: "door2", ...DAILY_DRAW });
    fill(3, { title: "Kept" });
    expect(() => setDoorDates(...on, { firstDay: "2027-11-28", count: 2, every: "week" })).toThrow(
      "Door 3 is not empty",
    );
    setDoorDates(...on, { firstDay: "2027-11-28", count: 4, every: "week" });
    expect(days()).toEqual(["2027-11-28", "2027-12-05", "2027-12-12", "2027-12-19"]);
    expect(prizes()[0].drawDate).toBe("2027-12-05T23:59");
    expect(stored().startsAt).toBe(Date.parse("2027-11-27T23:00:00Z"));

    const url = await publish();
    setClock("2027-11-28T10:00:00Z");
    await player(url, "ana").open(1);
    expect(() => fill(1, { gameId: "memory" })).toThrow("Door 1 has been opened");
    expect(() => fill(3, { day: "2027-12-05" })).toThrow("Door 2 and door 3 would be on the same day");
    expect(() => fill(3, { day: "2027-11-27" })).toThrow("a day that has passed");
    expect(() => removeDoor(...on, "door2")).toThrow("Door 2 has prizes");
    fill(2, { day: "2027-12-24" });
    expect(prizes()[0].drawDate).toBe("2027-12-24T23:59");
    expect(stored().endsAt).toBe(Date.parse("2027-12-24T22:59:00Z"));

    setClock("2028-01-10T10:00:00Z");
    const copy = getCalendar(context, owner, copyCampaign(...on), "view");
    expect(copy.calendar.rounds.map(({ day }) => day)).toEqual([
      "2028-11-28",
      "2028-12-12",
      "2028-12-19",
      "2028-12-24",
    ]);
    expect(formOf(currentPrizes(context, copy.id)[0], copy).drawDate).toBe("2028-12-24T23:59");
  });

  test.each([
    [{ roundId: "door9" }, "a door that this campaign does not have"],
    [{ roundId: "door2", availableFrom: "2027-03-28T00:00" }, "could never be won"],
    [
      { roundId: "door3", drawType: "draw", drawTime: "date", drawDate: "2027-03-27T12:00" },
      "before anyone can enter",
    ],
    [{ drawType: "draw", leastPlays: 6 }, "more doors than one person can have"],
    [{ drawType: "scores" }, "needs the door of that game"],
    [{ otherOdds: "1%" }, "101%"],
  ])("a prize with %o is refused", (terms, message) => {
    const { add } = newCalendar();
    add({ roundId: "door1" }, { roundId: "door2", otherOdds: "100%", availableUntil: "2027-03-27T12:00" });
    expect(() => add(terms)).toThrow(message);
  });

  test.each([
    ["Door", "3"],
    ["Türchen", "3."],
    ["Day", "Day 3"],
    ["Date", "2027-03-28"],
    ["Datum", "28.03.2027"],
    ["Datum", "So, 28.3."],
    ["Date", "3/28/2027"],
    ["Jour", "28 mars"],
  ])("a list of prizes names a door under %s as %s", async (header, cell) => {
    const { on, prizes } = newCalendar();
    await importPrizes(...on, file(`${header};Prize;Quantity\n${cell};Cake;2\n;Trip;1`));
    expect(prizes()).toMatchObject([
      { name: "Cake", roundId: "door3", drawType: "draw", drawDate: "2027-03-28T23:59" },
      { name: "Trip", roundId: "", drawTime: "after-end" },
    ]);
  });

  test("a list names its wrong doors, and an export comes back with doors and dates", async () => {
    const { on, prizes } = newCalendar();
    const { review } = await previewPrizes(
      ...on,
      file("Name,Quantity,Door\nA,1,6\nB,1,2027-04-01\nC,1,soon"),
    );
    expect(review.errors.map(({ message }) => message)).toEqual([
      expect.stringContaining("not one of the doors 1 to 5"),
      expect.stringContaining("not the day of a door"),
      expect.stringContaining("neither a door's number nor a date"),
    ]);
    await importPrizes(
      ...on,
      file("Name,Quantity,Door,From,Until,Least doors\nA,1,2,,,\nB,1,,27.3.2027,29.3.2027,2"),
    );
    expect(prizes()[1]).toMatchObject({
      availableFrom: "2027-03-27T00:00",
      availableUntil: "2027-03-29T23:59",
      leastPlays: 2,
    });
    const { header, batches } = exportPrizes(...on);
    const other = newCalendar();
    await importPrizes(...other.on, file([header, ...batches[0]].map((row) => row.join("\t")).join("\n")));
    expect(other.prizes()).toEqual(prizes());
  });

  test("outside a calendar, a date is a draw's, and a prize's own dates need clear headers", async () => {
    const { context, owner } = newWorld();
    const campaign = addCampaign(context, owner, { prizes: [], publish: false });
    const list = "Name,Quantity,Date,End date,Available from\nA,1,2027-02-01,2027-01-25,2027-01-20";
    const { prizes } = await previewPrizes(context, owner, campaign.id, file(list));
    expect(prizes).toMatchObject([{ drawDate: "2027-02-01T23:59", availableFrom: "2027-01-20T00:00" }]);
    expect(prizes[0].availableUntil).toBeUndefined();
  });

  test("a rehearsal goes door by door, with those who come back", async () => {
    const { context, owner, add, stored } = newCalendar();
    add(
      { roundId: "door2", quantity: 30 },
      { name: "Hamper", drawType: "draw", quantity: 20, leastPlays: 5 },
    );
    const { result } = await loadRehearsal(context, owner, stored(), "100", 25);
    expect(result.doors.slice(0, 2)).toMatchObject([
      { opened: 20, cameBack: 0, onTheSpot: 0 },
      { opened: 20, cameBack: 5, onTheSpot: 20, left: 10 },
    ]);
    expect(result.rows[1]).toMatchObject({ inDraw: 5, left: 15 });
  });
});
