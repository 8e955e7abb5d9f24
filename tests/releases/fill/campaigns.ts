// A published campaign of each game. Some keep the starting texts, and some have their own.

import { openReportLink, revokeReportLink } from "~/domain/analytics/report-link.server";
import { STARTING_TEXTS } from "~/domain/basics/languages/starting-texts";
import { copyCampaign } from "~/domain/builder/copy-campaign.server";
import { deleteCampaign } from "~/domain/builder/delete-campaign.server";
import { saveCustomTemplate } from "~/domain/builder/editor/custom-templates.server";
import {
  openClientLink,
  updateLeadForm,
  updateLook,
  updateTexts,
} from "~/domain/builder/editor/edit-page.server";
import {
  offerLanguages,
  saveTranslation,
  textsToTranslate,
} from "~/domain/builder/editor/translations.server";
import { publishCampaign } from "~/domain/builder/publish-campaign.server";
import { updateSchedule } from "~/domain/builder/update-campaign.server";
import { lookSchema } from "~/domain/campaigns/brand/look-schema";
import { leadFormSchema, textsSchema } from "~/domain/campaigns/editor-schema";
import { updateAllowedSites } from "~/domain/campaigns/embed/update-allowed-sites.server";
import { getCampaign } from "~/domain/campaigns/get-campaign.server";
import { keepFile } from "~/domain/companies/uploads/waiting-files.server";
import { entryRulesSchema } from "~/domain/leads/entry-rules-schema";
import { updateEntryRules } from "~/domain/leads/update-entry-rules.server";
import { currentPrizes } from "~/domain/prizes/catalogue/list-prizes.server";
import { formOf } from "~/domain/prizes/catalogue/prize-schema";
import {
  addPrizes,
  removePrize,
  updatePrize,
  updatePrizeRules,
} from "~/domain/prizes/catalogue/save-prize.server";
import { importCodes } from "~/domain/prizes/import-export/import-codes.server";
import { DAY } from "~/platform/clock";
import { addCampaign, prize } from "../../support/seed";
import { IMPRINT } from "./team";

const ZONE = "Europe/Zurich";

export const inDays = ({ clock }, days) => new Date(clock.now + days * DAY).toISOString().slice(0, 16);

const campaignsOf = (scene) => ({
  // Starting texts in English, which the other languages get without a translation.
  wheel: {
    name: "Spin for a treat",
    description: "One spin, and the coffee is on us.",
    clientId: scene.clientId,
    logo: scene.logo,
    notifyTeam: true,
    notifySponsor: true,
    sponsorName: "Rösterei Kern",
    sponsorEmail: "sponsor@example.com",
    offers: ["de", "fr", "it"],
    prizes: [prize({ quantity: 100, uniqueId: "SKU-1", valueType: "CHF", amount: 4.5 })],
  },
  // Starts a little later, and ends after ten days with a draw.
  drawn: {
    name: "Vélo à gagner",
    language: "fr",
    templateId: "boutique",
    startDate: inDays(scene, 0.5),
    endDate: inDays(scene, 10),
    offers: ["en"],
    prizes: [
      prize({ name: "Vélo de ville", description: "À votre taille.", drawType: "draw", quantity: 2 }),
      prize({ name: "Sonnette", description: "En laiton.", quantity: 2, validUntil: inDays(scene, 20) }),
    ],
  },
  scratch: {
    name: "Rubbeln & gewinnen",
    gameId: "scratch-card",
    language: "de",
    templateId: "winter",
    type: "pop_up",
    offers: ["en", "fr"],
    prizes: [prize({ name: "Tageskarte", description: "Für einen Werktag.", codeSource: "pool" })],
  },
  // Its own terms and mail, beside the starting privacy policy.
  quiz: {
    name: "Che viaggiatore sei?",
    gameId: "personality-quiz",
    language: "it",
    templateId: "editorial",
    termsText: "## Regolamento\n\nPossono partecipare solo i **residenti in Ticino**.",
    subject: "Evviva, {{Winner name}}!",
    body: "Ecco il tuo premio: **{{Prize name}}**.",
    offers: ["de", "en"],
    prizes: [
      prize({ name: "Fine settimana", description: "Due notti.", drawType: "draw", quantity: 1 }),
      prize({
        ...STARTING_TEXTS.it.codeForEveryone,
        drawType: "everyone",
        unlimited: true,
        codeSource: "shared",
        sharedCode: "CIAO10",
      }),
    ],
  },
  // The starting privacy policy with a sentence added, which makes it the campaign's own.
  memory: {
    name: "Frühlingspaare",
    gameId: "memory",
    language: "de",
    templateId: "spring",
    type: "slide_in",
    privacyText: `${STARTING_TEXTS.de.privacyText}\n\nUnser Server steht in Bern.`,
    offers: ["it"],
    prizes: [prize({ name: "Blumenstrauss", description: "Von Hand gebunden.", drawType: "scores" })],
  },
  puzzle: {
    name: "Piece it together",
    gameId: "sliding-puzzle",
    templateId: "summer",
    policySource: "attachments",
    termsAttachment: scene.pdf,
    privacyAttachment: scene.pdf,
    prizes: [prize({ name: "Sun hat", requirement: "finish", claimBy: inDays(scene, 420) })],
  },
  // Its draw comes in the last hour, when nobody outside can be told of it.
  picture: {
    name: "Qu’est-ce que c’est ?",
    gameId: "guess-the-picture",
    language: "fr",
    templateId: "arcade",
    offers: ["de"],
    prizes: [
      prize({
        name: "Casque",
        description: "Sans fil.",
        drawType: "draw",
        drawTime: "date",
        drawDate: inDays(scene, 38),
      }),
    ],
  },
  lids: { name: "Under the lid", prizes: [prize({ name: "Cool bag" })] },
  paused: { name: "Lucky minutes", prizes: [prize({ name: "Tote bag", drawType: "moments" })] },
  erased: { name: "Long ago", endDate: inDays(scene, 3), prizes: [prize({ name: "Sticker", quantity: 10 })] },
  scheduled: { name: "Nächstes Jahr", language: "de", startDate: inDays(scene, 200) },
});

const OWN_FIELDS = [
  {
    id: "shop",
    type: "choice",
    label: "Your shop",
    options: [
      { id: "a", label: "Old town" },
      { id: "b", label: "Station" },
    ],
  },
  { id: "wish", type: "text", label: "A wish" },
  { id: "phone", type: "phone", label: "Phone" },
  { id: "born", type: "birthDate", label: "Date of birth" },
  { id: "club", type: "checkbox", label: "I am a club member" },
].map((field) => ({ options: [], ...field }));

export async function addCampaigns(scene) {
  const { context, owner, clock } = scene;
  scene.campaigns = {};
  for (const [key, { offers = [], ...details }] of Object.entries(campaignsOf(scene))) {
    clock.now += 1000;
    const { codeForEveryone, ...starting } = STARTING_TEXTS[details.language ?? "en"];
    const usual = { ...starting, ...IMPRINT, endDate: inDays(scene, 400), publish: false };
    const campaign = addCampaign(context, owner, { ...usual, ...details });
    offerLanguages(context, owner, campaign.id, Object.fromEntries(offers.map((each) => [each, true])));
    scene.campaigns[key] = campaign;
  }
  const { wheel, scratch, quiz, memory, picture, erased } = scene.campaigns;
  const on = ({ id }) => [context, owner, id];

  const codes = {
    name: "codes.csv",
    bytes: Buffer.from("Code,PIN\n007123,0412\nB-2,7733\nB-3,1090\nB-4,5518\nB-5,2604\n"),
  };
  await keepFile(context, owner, codes);
  await importCodes(...on(scratch), currentPrizes(context, scratch.id)[0].id, codes);
  const rules = { limit: "daily", confirmsAddress: true, hasDoubleOptIn: true, refusesDisposable: true };
  updateEntryRules(...on(scratch), entryRulesSchema.parse(rules));
  updateEntryRules(...on(memory), entryRulesSchema.parse({ limit: "unlimited", retentionDays: 90 }));
  updateEntryRules(...on(erased), entryRulesSchema.parse({ limit: "once", retentionDays: 7 }));
  updateAllowedSites(...on(scratch), { allowedSites: ["https://shop.example"] });
  updateLeadForm(...on(wheel), leadFormSchema.parse({ fields: OWN_FIELDS }));
  updateLeadForm(...on(memory), leadFormSchema.parse({ showsLeaderboard: true, fields: [] }));
  updateLeadForm(...on(picture), leadFormSchema.parse({ position: "after", fields: [] }));
  updateTexts(...on(quiz), textsSchema.parse({ startTitle: "Scoprilo ora", startButton: "Via!" }));
  translate(scene, quiz, "de", {
    startTitle: "Finde es heraus",
    termsText: "## Regeln\n\nMitmachen darf nur, wer **im Tessin wohnt**.",
    "mail.subject": "Hurra, {{Winner name}}!",
  });
  for (const campaign of Object.values(scene.campaigns)) publishCampaign(...on(campaign));
}

/** After the first entries, so that those point to older revisions. */
export async function reviseCampaigns(scene) {
  const { context, owner } = scene;
  const { wheel, memory, puzzle } = scene.campaigns;
  const on = [context, owner, wheel.id];

  const texts = { winTitle: "Lucky you!", closingLabel: "To the shop", closingUrl: "https://shop.example/" };
  updateTexts(...on, textsSchema.parse({ ...texts, startTitle: "Give it a spin" }));
  const [coffee] = currentPrizes(context, wheel.id);
  for (const [language, name, startTitle, prizeName] of [
    ["de", "Dreh dein Glück", "Jetzt drehen", "Gratiskaffee"],
    ["fr", "Tournez la roue", "À vous de jouer", "Café offert"],
    ["it", "Gira la ruota", "", "Caffè gratis"],
  ])
    translate(scene, wheel, language, { name, startTitle, [`prize.${coffee.id}.name`]: prizeName });
  // Its translations are now older than their original.
  updateTexts(...on, textsSchema.parse({ ...texts, startTitle: "Give it a whirl" }));

  updatePrize(...on, coffee.id, { ...formOf(coffee, { timeZone: ZONE, calendar: null }), quantity: 120 });
  addPrizes(...on, [prize({ name: "Slice of cake", drawType: "draw" })]);
  removePrize(...on, currentPrizes(context, wheel.id)[1].id);
  updatePrizeRules(...on, { hasNoPrize: false, maxWinsPerPerson: 2 });
  const period = { startDate: inDays(scene, -2), endDate: inDays(scene, 500), timeZone: ZONE };
  updateSchedule(context, owner, memory.id, { type: "slide_in", ...period });

  const look = { templateId: "confetti", primaryColor: "#0f766e", secondaryColor: "#f59e0b" };
  updateLook(...on, lookSchema.parse({ ...look, typeface: "rounded", background: scene.logo }));
  saveCustomTemplate(...on, "House style");
  openClientLink(...on);
  openReportLink(...on);
  revokeReportLink(...on);
  openReportLink(...on);

  await deleteCampaign(context, owner, copyCampaign(context, owner, puzzle.id));
  scene.campaigns.copy = getCampaign(context, owner, copyCampaign(...on), "view");
}

function translate({ context, owner }, { id }, language, byId) {
  const texts = textsToTranslate(context, getCampaign(context, owner, id, "view"), language);
  const typed = texts.map((text) => [text.input, byId[text.id] ?? text.translation]);
  saveTranslation(context, owner, id, language, Object.fromEntries(typed));
}
