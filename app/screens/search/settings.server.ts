// Every setting by the name that a marketer looks for, with the field that sets it.

import { returningOf } from "~/domain/campaigns/returning";
import type { Right } from "~/domain/companies/access/actor";
import type { Campaign } from "~db/schema";

/** What decides where a setting is shown, and whether. */
export type Situation = { campaign: Campaign; hasTill: boolean; canEmbed: boolean };

/** A page and the id of a field on it. Nothing, if this campaign has no such setting. */
type Target = string | ((situation: Situation) => string | false);

/** `also` holds further words by which it is found. */
export type Setting = [name: string, target: Target, also?: string];

/** `:id` is the campaign, and `:prize` each of its prizes. Without a `right`, viewing is enough. */
export const PAGES: Record<string, { name: string; path: string; right?: Right }> = {
  general: { name: "General", path: "/campaigns/:id/general" },
  game: { name: "Game settings", path: "/campaigns/:id/game-settings" },
  doors: { name: "Doors", path: "/campaigns/:id/doors" },
  prizes: { name: "Prizes", path: "/campaigns/:id/prizes" },
  prize: { name: "Prizes", path: "/campaigns/:id/prizes/:prize", right: "edit" },
  winners: { name: "Winners", path: "/campaigns/:id/winners" },
  till: { name: "Winners", path: "/campaigns/:id/winners", right: "edit" },
  emails: { name: "Emails", path: "/campaigns/:id/emails" },
  entries: { name: "Entries", path: "/campaigns/:id/entries" },
  codes: { name: "Entry codes", path: "/campaigns/:id/entries/codes" },
  integrations: { name: "Integrations", path: "/campaigns/:id/integrations" },
  publishing: { name: "Publishing", path: "/campaigns/:id/publishing" },
  links: { name: "Links", path: "/campaigns/:id/publishing/links" },
  slug: { name: "Links", path: "/campaigns/:id/publishing/links", right: "edit" },
  otherGame: { name: "Change game", path: "/campaigns/:id/change-game", right: "edit" },
  fair: { name: "Publishing", path: "/campaigns/:id/publishing/trade-fair", right: "edit" },
  signOff: { name: "Client sign-off", path: "/campaigns/:id/sign-off", right: "edit" },
  history: { name: "History", path: "/campaigns/:id/history" },
  report: { name: "Status", path: "/campaigns/:id/status/report", right: "edit" },
  texts: { name: "Editor, Texts", path: "/builder/:id/texts", right: "edit" },
  look: { name: "Editor, Look", path: "/builder/:id/look", right: "edit" },
  sections: { name: "Editor, Sections", path: "/builder/:id/sections", right: "edit" },
  form: { name: "Editor, Form", path: "/builder/:id/form", right: "edit" },
  languages: { name: "Editor, Languages", path: "/builder/:id/languages", right: "edit" },
  share: { name: "Editor, Share", path: "/builder/:id/share", right: "edit" },
  you: { name: "Account, General", path: "/account/general" },
  company: { name: "Account, General", path: "/account/general", right: "manage-company" },
  security: { name: "Account, Security", path: "/account/security" },
  requirement: { name: "Account, Security", path: "/account/security", right: "manage-administrators" },
  kit: { name: "Account, Brand kit", path: "/account/brand", right: "view-company" },
  senders: { name: "Account, Senders", path: "/account/senders", right: "view-company" },
  clients: { name: "Account, Companies", path: "/account/companies", right: "view-company" },
  team: { name: "Account, Team", path: "/account/team", right: "view-company" },
  analytics: { name: "Account, Analytics", path: "/account/analytics", right: "view-company" },
  keys: { name: "Account, API keys", path: "/account/api-keys" },
  billing: { name: "Account, Plan & billing", path: "/account/plan-billing", right: "manage-billing" },
};

const policy =
  (document: string): Target =>
  ({ campaign }) =>
    `general#general-${campaign.policy.policySource === "text" ? `${document}Text-label` : "policySource"}`;

const withoutDoors =
  (target: string): Target =>
  ({ campaign }) =>
    !campaign.calendar && target;

const embed =
  (field: string): Target =>
  ({ canEmbed }) =>
    `publishing#${canEmbed ? `publishing-${field}` : "embed"}`;

export const OF_CAMPAIGN: Record<string, Setting[]> = {
  "Name and dates": [
    ["Campaign name", "general#general-name", "title rename"],
    ["Description", "general#general-description"],
    ["Client of the campaign", "general#general-clientId", "company move"],
    ["Start date", "publishing#publishing-startDate", "schedule launch period begin"],
    ["End date", "publishing#publishing-endDate", "schedule extend period deadline"],
    ["Time zone", "publishing#publishing-timeZone", "timezone"],
  ],
  Look: [
    ["Template", "look#look-templateId", "theme design"],
    ["Logo", "general#general-logo", "brand"],
    ["Primary colour", "general#general-primaryColor", "brand"],
    ["Secondary colour", "general#general-secondaryColor", "brand"],
    ["Page, card and button colours", "look#look-pageColor"],
    ["Typeface", "look#look-typeface", "font headings"],
    ["Shapes of buttons and cards", "look#look-buttonShape", "corners"],
    ["Layout", "look#look-layout"],
    ["Key visual", "look#look-visual", "picture image hero background"],
    ["Favicon", "look#look-favicon", "icon"],
    ["Custom CSS", "look#look-css", "style rules"],
    ["Page sections", "sections", "faq questions steps logos landing"],
  ],
  "Game and texts": [
    ["The game's settings", withoutDoors("game#game"), "wheel slices questions cards timer difficulty"],
    ["Doors and their days", ({ campaign }) => campaign.calendar !== null && "doors", "calendar advent game"],
    ["Change the game", ({ campaign }) => campaign.state === "draft" && "otherGame", "swap switch"],
    ["Start screen", "texts#texts-startTitle", "headline button wording"],
    ["Win screen", "texts#texts-winTitle", "message wording"],
    ["No-win screen", "texts#texts-noWinTitle", "lose message wording"],
    ["In-the-draw screen", "texts#texts-drawTitle", "message wording"],
    ["Closed screen", "texts#texts-closedTitle", "ended message wording"],
    ["Closing call to action", "texts#texts-closingLabel", "cta button link"],
    ["Language", "general#general-language"],
    ["Further languages", "languages#languages", "translations translate"],
  ],
  "Who may enter": [
    [
      "How often one person may enter",
      withoutDoors("entries#entries-limit"),
      "entry limit daily plays returning",
    ],
    [
      "Reminders",
      ({ campaign }) => `entries#entries-${returningOf(campaign) ? "reminds" : "limit"}`,
      "e-mail",
    ],
    ["Entry codes", "codes#code-rules-asks", "code word pack receipt free"],
    ["Entrants confirm their address", "entries#entries-confirmsAddress", "verify email confirmation fraud"],
    [
      "Limits for one network",
      "entries#entries-networks",
      "fraud script bot wins ranked tries event suspicious",
    ],
    ["Refuse disposable addresses", "entries#entries-refusesDisposable", "email fraud"],
    ["Open in some countries only", "entries#entries-limitsCountries", "country geo region"],
    ["Excluded staff", "winners#exclude-addresses", "employees block"],
  ],
  "Form and consent": [
    ["When the form comes", withoutDoors("form#lead-form-position"), "before after"],
    ["Form fields and opt-ins", "form#lead-form", "lead phone age newsletter marketing checkbox leaderboard"],
    ["Double opt-in", "entries#entries-hasDoubleOptIn", "marketing consent newsletter"],
    ["Days to keep leads", "entries#entries-retentionDays", "retention erase delete gdpr"],
    ["Privacy policy", policy("privacy"), "legal gdpr pdf"],
    ["Terms of use", policy("terms"), "legal conditions rules pdf"],
    ["Imprint", "general#general-legalCompany", "legal name address contact"],
  ],
  "Prizes and winners": [
    ["Number of prizes", "prize#prize-quantity", "stock quantity"],
    ["How a prize is won", "prize#prize-drawType", "odds chance probability draw date moments"],
    ["How a prize is delivered", "prize#prize-handover", "delivery parcel post download shop"],
    ["Winners' codes", "prize#prize-codeSource", "voucher coupon"],
    ["Claim-by and valid-until dates", "prize#prize-claimBy", "expiry deadline"],
    ["Most wins for one person", "prizes#rules-maxWinsPerPerson", "limit"],
    ["Hold drawn winners for approval", "winners#approval-holdsWinners", "approve"],
    ["Public beacon for draws", "winners#beacon-usesBeacon", "drand random fair trust"],
    ["Staff PIN", ({ hasTill }) => hasTill && "till#redemption-pin", "redemption redeem till"],
    ["Branches", ({ hasTill }) => hasTill && "till#add-branches-names", "shops stores pin"],
  ],
  "E-mail": [
    ["Winner e-mail", "emails#mail-subject", "subject body text"],
    ["Sender name", "emails#mail-senderName", "from e-mail"],
    ["Reply to", "emails#mail-replyTo", "e-mail address"],
    ["Notify the team of each winner", "emails#mail-notifyTeam", "e-mail notification"],
    ["Notify the sponsor of each winner", "emails#mail-notifySponsor", "e-mail notification"],
  ],
  "Link and embed": [
    ["Link and QR code", "publishing#link", "url address poster"],
    [
      "The link's last part",
      ({ campaign }) => campaign.state === "draft" && "slug#slug-slug",
      "url address slug",
    ],
    ["Further and named links", "links", "url slug channel poster source qr"],
    ["Campaign type", "publishing#publishing-type", "pop-up fullscreen"],
    [
      "When the embedded game opens",
      embed("trigger"),
      "trigger delay scroll exit pop-up snippet script iframe",
    ],
    ["Allowed sites", embed("allowedSites"), "domains embed"],
    ["SEO title and description", "general#general-seoTitle", "meta search"],
    ["Share image", "general#general-seoImage", "social preview picture"],
    ["Social media", "general#general-instagram", "instagram facebook twitter"],
    ["Kiosk and big screen", "fair", "trade fair tablet"],
    ["Integrations", "integrations", "webhook crm mailing list shop"],
  ],
  "With the client": [
    ["Go live only with the client's approval", "signOff#sign-off-needsSignOff", "sign-off proof book"],
    ["Preview link without a login", "share", "client draft"],
    ["Client report", "report", "link figures"],
    ["Pending change and history", "history", "schedule restore undo revision"],
  ],
};

export const OF_ACCOUNT: Setting[] = [
  ["Your name and e-mail", "you#account-firstName", "profile login"],
  ["Password", "you#account-password"],
  ["Two-factor login", "security#two-factor", "2fa mfa totp authenticator recovery codes security"],
  ["Require two-factor login", "requirement#requirement", "2fa mfa team security"],
  ["Sessions", "security#sessions", "devices browsers log out"],
  ["Company details", "company#account-company", "address contact profile"],
  ["The company's time zone", "company#account-timeZone", "timezone"],
  ["Brand kit", "kit#kit-logo", "logo colours font"],
  ["Senders", "senders", "smtp from address mail server"],
  ["Clients and their own domains", "clients", "companies dns proof"],
  ["Team and rights", "team", "members groups invite users access"],
  ["Analytics source", "analytics", "google tracking"],
  ["API keys", "keys", "token"],
  ["Plan and billing", "billing", "invoices payment subscription"],
];
