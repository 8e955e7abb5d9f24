import { expect, test } from "vitest";
import { STARTING_TEXTS } from "~/domain/basics/languages/starting-texts";
import { updateGameSettings, updateGeneral } from "~/domain/builder/update-campaign.server";
import { campaignById } from "~/domain/campaigns/get-campaign.server";
import { mapMailTexts } from "~/domain/campaigns/own-texts";
import { currentContent } from "~/domain/campaigns/revisions.server";
import { localize, translator } from "~/domain/campaigns/translate";
import { saveMail } from "~/domain/mail/save-mail.server";
import { prizeAsRead } from "~/domain/prizes/awards/prize-as-won.server";
import { currentPrizes } from "~/domain/prizes/catalogue/list-prizes.server";
import { updatePrize } from "~/domain/prizes/catalogue/save-prize.server";
import { addCampaign, general, prize } from "../../../../tests/support/seed";
import { newWorld } from "../../../../tests/support/world";
import { offerLanguages, openTranslations, saveTranslation, textsToTranslate } from "./translations.server";

function newCampaign(form = {}) {
  const { context, owner } = newWorld();
  const { id } = addCampaign(context, owner, form);
  const campaign = () => campaignById(context, id);
  const edit = (operation, ...values) => operation(context, owner, id, ...values);
  const texts = (language) => textsToTranslate(context, campaign(), language);
  /** Posts the whole form, as a browser does, with these texts changed. */
  const translate = (language, byOriginal, more = {}) =>
    edit(saveTranslation, language, {
      ...Object.fromEntries(
        texts(language).map(({ input, text, translation }) => [input, byOriginal[text] ?? translation]),
      ),
      ...more,
    });
  const read = (language) => {
    const content = currentContent(context, campaign());
    return {
      ...localize(content, language),
      mail: mapMailTexts(campaign().mail, translator(content, language)),
    };
  };
  const marked = (language) =>
    texts(language).flatMap(({ state, text }) => (state === "outdated" ? text : []));
  edit(offerLanguages, { de: true, fr: true });
  return { context, campaign, edit, texts, translate, read, marked };
}

function newGuessingGame() {
  const world = newCampaign({ gameId: "guess-the-picture", prizes: [prize({ drawType: "draw" })] });
  const changeFirstRound = (changes) => {
    const settings = world.campaign().gameSettings;
    world.edit(updateGameSettings, {
      ...settings,
      rounds: settings.rounds.with(0, { ...settings.rounds[0], ...changes }),
    });
  };
  const answers = (round) => {
    const { rightAnswer, wrongAnswers } = world.read("de").gameSettings.rounds[round];
    return [rightAnswer, ...wrongAnswers.map(({ text }) => text)];
  };
  return { ...world, changeFirstRound, answers };
}

test("a replaced round is asked in the main language, whole, until its translation has caught up", () => {
  const { translate, changeFirstRound, answers } = newGuessingGame();
  translate("de", { Strawberry: "Gartenerdbeere" });
  expect(answers(0)).toEqual(["Gartenerdbeere", "Tomate", "Kirsche", "Apfel"]);
  changeFirstRound({ picture: "art:lemon", rightAnswer: "Lemon" });
  expect(answers(0)).toEqual(["Lemon", "Tomato", "Cherry", "Apple"]);
  expect(answers(1)[0]).toBe("Fuchs");
  translate("de", { Lemon: "Zitrone" });
  expect(answers(0)).toEqual(["Zitrone", "Tomate", "Kirsche", "Apfel"]);
});

test("the right answer is never the only one in another language", () => {
  const { changeFirstRound, answers } = newGuessingGame();
  changeFirstRound({ picture: "art:lemon", rightAnswer: "Lemon" });
  expect(answers(0)).toEqual(["Lemon", "Tomato", "Cherry", "Apple"]);
});

test("a save clears the mark only of what was edited or confirmed", () => {
  const { edit, texts, translate, marked } = newCampaign({ description: "Spin it" });
  translate("de", { "Spring wheel": "Frühlingsrad", "Spin it": "Drehen" });
  edit(updateGeneral, general({ name: "Summer wheel", description: "Spin it!" }));
  translate("de", { "Free coffee": "Gratis Kaffee" });
  expect(marked("de")).toEqual(["Summer wheel", "Spin it!"]);
  translate("de", { "Summer wheel": "Sommerrad" });
  expect(marked("de")).toEqual(["Spin it!"]);
  translate("de", {}, { [`${texts("de")[1].input}Holds`]: true });
  expect(marked("de")).toEqual([]);
});

test("a translation of an original that changed while it was typed is kept, and marked", () => {
  const { edit, texts, translate, marked, read } = newCampaign();
  const [{ input, original }] = texts("de");
  edit(updateGeneral, general({ name: "Summer wheel" }));
  translate("de", { "Summer wheel": "Frühlingsrad" }, { [`${input}Of`]: original });
  expect([read("de").name, marked("de")]).toEqual(["Frühlingsrad", ["Summer wheel"]]);
});

test("after a change of the main language, and back, every language reads as before", () => {
  const { campaign, edit, translate, read, marked } = newCampaign();
  translate("de", { "Spring wheel": "Frühlingsrad", "Free coffee": "Gratis Kaffee" });
  translate("fr", { "Spring wheel": "Roue du printemps", "Free coffee": "Café offert" });
  const readAll = () =>
    ["en", "de", "fr"]
      .map(read)
      .map(({ name, prizes, policy, mail }) => [name, prizes[0].name, policy.termsText, mail.body]);
  const changeTo = (language) =>
    edit(updateGeneral, general({ ...campaign().policy, name: campaign().name, language }));
  const before = readAll();

  changeTo("de");
  expect(campaign()).toMatchObject({ name: "Frühlingsrad", language: "de", languages: ["en", "fr"] });
  expect(readAll()).toEqual(before);
  expect([...marked("en"), ...marked("fr")]).toEqual([]);
  changeTo("en");
  expect(readAll()).toEqual(before);
});

test("a main language whose game texts break the game's limits is refused, and nothing changes", () => {
  const { campaign, edit, translate } = newGuessingGame();
  translate("de", { Strawberry: "E".repeat(51) });
  expect(() => edit(updateGeneral, general({ language: "de" }))).toThrow("at most 50 characters");
  expect(campaign().language).toBe("en");
});

test("editing the winner's mail keeps its other languages, and says that they lag behind", () => {
  const { context, campaign, edit, read } = newCampaign();
  edit(saveMail, { ...campaign().mail, body: "Come by on Friday." });
  expect(read("de").mail.body).toBe(STARTING_TEXTS.de.body);
  expect(openTranslations(context, campaign(), ["Winner e-mail"])).toEqual([
    { language: "de", shows: "older", labels: ["Body"] },
    { language: "fr", shows: "older", labels: ["Body"] },
  ]);
});

test("a changed prize is promised in the original until its translation catches up, and an earlier win stays", () => {
  const { context, campaign, edit, translate, read } = newCampaign();
  const stored = () => currentPrizes(context, campaign().id)[0];
  const wonIn = (revisionId) => {
    const { name, description } = prizeAsRead(
      context,
      stored(),
      revisionId,
      currentContent(context, campaign()),
      "de",
    );
    return [name, description];
  };
  translate("de", { "Free coffee": "Gratis Kaffee", "Any size.": "Jede Größe." });
  const before = campaign().revisionId;
  edit(updatePrize, stored().id, prize({ name: "Rooibos tin", description: "100 g." }));
  const after = campaign().revisionId;
  expect(read("de").prizes[0]).toMatchObject({ name: "Rooibos tin", description: "100 g." });
  expect(wonIn(after)).toEqual(["Rooibos tin", "100 g."]);
  expect(openTranslations(context, campaign(), ["Prizes"])[0]).toEqual({
    language: "de",
    shows: "original",
    labels: ["Rooibos tin: name", "Rooibos tin: description"],
  });
  translate("de", { "Rooibos tin": "Dose Rooibos" });
  expect(wonIn(after)).toEqual(["Dose Rooibos", "100 g."]);
  expect(wonIn(before)).toEqual(["Gratis Kaffee", "Jede Größe."]);
});
