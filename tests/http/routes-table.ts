// Every route of the server, and who may use it. `access.test.ts` fails if one is missing.

/** The pages and posts that a game has on every stage. */
const stage = (base) => [
  base,
  ...[
    "play/:token",
    "play/:token/move",
    "play/:token/picture",
    "result/:result",
    "terms",
    "privacy",
    "imprint",
  ].map((path) => `${base}/${path}`),
];

const proof = (base) => [base, `${base}/sheet/:language/:sheet`, ...stage(`${base}/try`)];

const campaign = (path) => `/campaigns/:campaignId${path && `/${path}`}`;
const draft = (path) => `/wizard/:draftId${path && `/${path}`}`;

/** Open to all. None of these shows or changes a company's own data on the strength of a login. */
export const PUBLIC = [
  "/",
  "/*",
  "/login",
  "/logout",
  "/not-sent",
  "/register",
  "/register/plan",
  "/register/payment",
  "/reset-password",
  "/reset-password/:token",
  "/invitation/:token",
  "/domain-check",
  ...["/home", "/home/watch", "/about-us", "/why-playfair", "/book-a-demo"],
  ...["/inspiration", "/inspiration/:templateId/:gameId", "/terms-and-conditions", "/privacy-policy"],
  "/healthz",
  "/stripe/webhook",
  "/shops/:connectionId/orders",
  "/embed.js",
  "/google-consent.js",
  "/c/:slug/google-consent.json",
  "/c/:slug/embed.json",
  "/c/:slug/embed/:file",
  "/assets/*",
  "/favicon.svg",
  "/robots.txt",
  "/art/:file",
  "/fonts/:family/:file",
  "/art/games/:file",
  "/art/templates/:file",
  ...proof("/proof/:link"),
  "/report/:token",
  "/files/:id/:name",
  "/c/:slug/win/:token",
  "/c/:slug/win/:token/download",
  "/c/:slug/confirm/:token",
  "/c/:slug/withdraw/:token",
  "/c/:slug/resume/:token",
  "/c/:slug/reminders/:token",
  "/c/:slug/days.ics",
  ...["", "/choice", "/days.ics"].map((path) => `/c/:slug/me/:token${path}`),
  "/c/:slug/redeem/:token",
  ...["", "/:prizeId", "/:prizeId/record.json", "/:prizeId/certificate.pdf"].map(
    (path) => `/c/:slug/draws${path}`,
  ),
  ...stage("/c/:slug"),
  ...stage("/c/:slug/kiosk/:link"),
  ...["leave", "prize.svg"].map((path) => `/c/:slug/kiosk/:link/play/:token/${path}`),
  ...["", "/qr.svg"].map((path) => `/c/:slug/screen/:link${path}`),
  ...stage("/shared/:link"),
  ...stage("/try/:template/:game"),
];

/** For any member. They show only what is in the member's scope. */
export const MEMBER = [
  "/dashboard",
  "/campaigns",
  "/search",
  "/account",
  "/account/general",
  "/account/security",
  "/account/switch",
  "/account/api-keys",
  "/audit-log",
];

const team = (path) => `/account/team/${path}`;

/** They belong to no campaign, and take this right. Another company finds nothing at an id. */
export const COMPANY = {
  edit: ["/builder", "/dashboard/pause"],
  "see-personal-data": ["/people", "/people/export"],
  "create-campaign": ["/wizard", "/import"],
  "view-company": [
    "/account/analytics",
    "/account/team",
    "/account/companies",
    "/account/companies/:clientId/campaigns",
    "/account/brand",
    "/account/senders",
    "/account/companies/:clientId/brand",
  ],
  "manage-company": [
    "/account/analytics/account-id",
    "/dashboard/account-id",
    "/account/analytics/callback",
    ...["members/new", "members/:memberId", "members/:memberId/remove", "invitations/:invitationId"].map(
      team,
    ),
    ...["groups/new", "groups/:groupId", "groups/:groupId/remove"].map(team),
    ...["new", ":clientId", ":clientId/remove", ":clientId/report", ":clientId/brand/campaigns"].map(
      (path) => `/account/companies/${path}`,
    ),
    "/account/brand/campaigns",
  ],
  "manage-company see-personal-data": ["/account/senders/own", "/account/senders/:clientId"],
  "manage-billing": ["", "/payment", "/return", "/invoices"].map((path) => `/account/plan-billing${path}`),
  "download-data": ["/account/download"],
  "close-account": ["/account/close"],
  "hand-over": [team("members/:memberId/hand-over")],
};

export const OPERATOR = ["/admin", "/admin/companies/:companyId"];

/** For the one member whose draft or key it is. */
export const AUTHOR = [
  "/account/api-keys/:keyId/remove",
  ...["", "start", "campaign", "template", "template/preview/:templateId", "game", "brand"].map(draft),
  ...["prize", "prize/import", "prize/:prizeId", "social", "legal", "finish", "discard"].map(draft),
];

/** For members with the campaign in their scope, by the right that reading takes. Posts take `edit`. */
export const CAMPAIGN = {
  view: [
    "",
    "status",
    "status/share",
    "general",
    "game-settings",
    ...["doors", "doors/:doorId", "doors/:doorId/game"],
    "prizes",
    "winners",
    "emails",
    "emails/preview",
    "entries",
    "entries/codes",
    "entries/suspicious",
    "entries/suspicious/:suspectId",
    "integrations",
    "integrations/:integrationId/log",
    "publishing",
    "publishing/links",
    "prizes/rehearsal",
    "history",
    "sign-off",
    "qr/:format",
  ].map(campaign),
  edit: [
    ...[
      "game-settings/import",
      "prizes/new",
      "prizes/import",
      "prizes/:prizeId/codes",
      "prizes/:prizeId",
      "prizes/:prizeId/remove",
    ].map(campaign),
    campaign("status/report"),
    ...["import", "export"].map((path) => `/builder/:campaignId/languages/:language/${path}`),
    ...["leftovers", "change-game", "publishing/links/new", "publishing/links/:linkSlug/edit"].map(campaign),
    campaign("history/:revisionId/restore"),
    ...["doors/dates", "doors/:doorId/copy", "doors/:doorId/remove"].map(campaign),
    campaign("archive"),
    ...["generate", "import", ":batchId/withdraw"].map((path) => campaign(`entries/codes/${path}`)),
    ...["entry-codes/:batchId", "publishing/trade-fair"].map(campaign),
    ...["new", "google", "orders", ":integrationId", ":integrationId/remove"].map((path) =>
      campaign(`integrations/${path}`),
    ),
    ...["winners/:awardId/redeem", "winners/:awardId/revoke"].map(campaign),
    ...["", "/:kind/:sectionId"].map((path) => `/builder/:campaignId/sections${path}`),
    ...["", "/texts", "/look", "/form", "/languages", "/languages/:language", "/share"].map(
      (path) => `/builder/:campaignId${path}`,
    ),
  ],
  "create-campaign": ["copy", "for-client", "download", "delete"].map(campaign),
  "see-personal-data": ["export/:what", "emails/outbox/:jobId"].map(campaign),
  "edit see-personal-data": ["winners/:awardId/address", "winners/:awardId/send", "winners/parcels"].map(
    campaign,
  ),
};

/** For members with the campaign in their scope. Playing a preview changes nothing. */
export const PREVIEW = [
  ...stage("/preview/:campaignId"),
  ...[...stage("/preview/:campaignId/pending"), "/preview/:campaignId/pending/screen"],
  ...proof("/campaigns/:campaignId/proof"),
  ...["screen", "embed.json", "site"].map((path) => `/preview/:campaignId/${path}`),
  ...stage("/preview/kit/:ownerId/:template/:game"),
  ...["screen", ":template/:game/screen"].map((path) => `/preview/kit/:ownerId/${path}`),
];

export const API_OPEN = ["POST /login", "POST /register"];

const dashboard = (method, ...paths) => paths.map((path) => `${method} /dashboard/:campaignId/${path}`);

const integration = (method, ...paths) =>
  paths.map((path) => `${method} /campaign/:campaignId/integrations/:integrationId${path}`);

/** The other calls below /api, by the rights that they take. */
export const API = {
  view: [
    ...["/user_data", "/templates", "/games", "/dashboard", "/account/general"].map((path) => `GET ${path}`),
    "GET /dashboard/active_campaigns/:page",
    "GET /dashboard/inactive_campaigns/:page",
    "POST /dashboard/leads_total",
    "GET /dashboard/revenue",
    ...dashboard("GET", "general", "status", "prizes", "prizes/export", "emails", "check_valid"),
    "GET /campaign/:campaignId/analytics",
    "GET /campaign/:campaignId/look",
    ...["history", "pending_change", "sign_off"].map((path) => `GET /campaign/:campaignId/${path}`),
    ...["embed", "branches", "prize_accounts", "prize_accounts/export"].map(
      (path) => `GET /campaign/:campaignId/${path}`,
    ),
    "GET /campaign/:campaignId/integrations",
    "GET /campaign/:campaignId/entry_rules",
    "GET /campaign/:campaignId/suspicious_groups",
    "GET /campaign/:campaignId/suspicious_groups/:suspectId/entries",
    "GET /campaign/:campaignId/form",
    "GET /campaign/:campaignId/links",
    "GET /campaign/:campaignId/translations/:language/export",
    "GET /campaign/:campaignId/calendar",
    "GET /campaign/:campaignId/entry_codes",
    "GET /campaign/:campaignId/entry_codes/look_up",
    ...["sections", "listed_winners", "translations/:language"].map(
      (path) => `GET /campaign/:campaignId/${path}`,
    ),
    "PUT /account/general_update/user",
    "POST /logout",
  ],
  "see-personal-data": [
    ...dashboard("GET", "status/export_leads"),
    ...dashboard("POST", "leads_prizes"),
    "GET /campaign/:campaignId/leads",
    "GET /campaign/:campaignId/leads/:leadId/plays",
    "GET /campaign/:campaignId/awards",
    "GET /campaign/:campaignId/parcels/export",
  ],
  edit: [
    ...["/dashboard/pauseAll", "/prize", "/image", "/pdf"].map((path) => `POST ${path}`),
    ...dashboard("POST", "emails", "emails/test", "prizes/import", "questions/import"),
    "PUT /campaign/:campaignId",
    "PUT /campaign/:campaignId/update_game",
    "PUT /campaign/:campaignId/look",
    "PUT /campaign/:campaignId/sign_off",
    ...["GET", "PUT", "DELETE"].map((method) => `${method} /campaign/:campaignId/report`),
    "POST /campaign/:campaignId/pending_change/publish",
    "DELETE /campaign/:campaignId/pending_change",
    "PUT /campaign/:campaignId/entry_rules",
    "PUT /campaign/:campaignId/suspicious_groups/:suspectId",
    "POST /campaign/:campaignId/suspicious_groups/:suspectId/entries/:entryId/release",
    "PUT /campaign/:campaignId/form",
    "PUT /campaign/:campaignId/calendar",
    "PUT /campaign/:campaignId/doors/:doorId",
    "POST /campaign/:campaignId/doors/:doorId/copy",
    "PUT /campaign/:campaignId/archive",
    "DELETE /campaign/:campaignId/doors/:doorId",
    "PUT /campaign/:campaignId/entry_codes",
    "POST /campaign/:campaignId/entry_codes/import",
    "POST /campaign/:campaignId/entry_codes/batches",
    "PUT /campaign/:campaignId/entry_codes/batches/:batchId",
    "GET /campaign/:campaignId/entry_codes/batches/:batchId/export",
    "GET /campaign/:campaignId/trade_fair",
    "PUT /campaign/:campaignId/trade_fair",
    "POST /campaign/:campaignId/sections",
    "PUT /campaign/:campaignId/sections/:sectionId",
    "DELETE /campaign/:campaignId/sections/:sectionId",
    "DELETE /campaign/:campaignId/listed_winners/:awardId",
    "POST /campaign/:campaignId/history/:revisionId/restore",
    "PUT /campaign/:campaignId/translations/:language",
    "GET /campaign/:campaignId/leftovers",
    "POST /campaign/:campaignId/translations/:language/import",
    "POST /campaign/:campaignId/change_game",
    "PUT /campaign/:campaignId/main_link",
    "POST /campaign/:campaignId/links",
    ...["PUT", "DELETE"].map((method) => `${method} /campaign/:campaignId/links/:linkSlug`),
    "POST /campaign/:campaignId/analytics",
    "POST /campaign/:campaignId/awards/:awardId/redeem",
    "PUT /campaign/:campaignId/embed",
    "POST /campaign/:campaignId/branches",
    "POST /campaign/:campaignId/branches/:branchId/pin",
    "DELETE /campaign/:campaignId/branches/:branchId",
    "POST /campaign/:campaignId/emails/send_waiting",
    "POST /campaign/:campaignId/integrations/send_waiting",
    "GET /campaign/:campaignId/connections",
    "POST /campaign/:campaignId/integrations",
    ...integration("GET", "/choices"),
    ...integration("PUT", "", "/connection"),
    ...integration("POST", "/test", "/send_existing", "/pause", "/resume"),
    ...integration("DELETE", ""),
    "PUT /prize/:prizeId",
    "POST /prize/:prizeId/copy",
    "POST /prize/:prizeId/codes/import",
    "GET /prize/:prizeId/shop",
    "PUT /prize/:prizeId/shop",
    "POST /campaign/:campaignId/orders",
    "POST /campaign/:campaignId/orders/import",
    "DELETE /prize/:prizeId",
  ],
  "edit see-personal-data": [
    "POST /campaign/:campaignId/awards/:awardId/address",
    "POST /campaign/:campaignId/awards/:awardId/send",
    "POST /campaign/:campaignId/parcels/import",
    "DELETE /campaign/:campaignId/leads/:leadId",
    "POST /campaign/:campaignId/leads/:leadId/withdraw",
    "POST /leads/erase",
  ],
  "view-company": [
    "GET /account/team",
    "GET /company_clients",
    "GET /client/:clientId/campaigns",
    "GET /brand_kit",
    "GET /sender",
    "GET /client/:clientId/sender",
    "GET /client/:clientId/brand_kit",
    "GET /company/:companyId/analytics",
  ],
  "manage-company": [
    ...["/group", "/group/add_user", "/addEmployee", "/client"].map((path) => `POST ${path}`),
    "PUT /account/general_update/company",
    "PUT /brand_kit",
    "PUT /client/:clientId/brand_kit",
    ...["GET", "PUT", "DELETE"].map((method) => `${method} /client/:clientId/report`),
    "POST /company/:companyId/analytics",
    "PUT /user/:memberId",
    "DELETE /user/:memberId",
  ],
  "manage-company see-personal-data": ["PUT", "DELETE"].flatMap((method) => [
    `${method} /sender`,
    `${method} /client/:clientId/sender`,
  ]),
  "create-campaign": [
    "POST /campaign",
    "POST /campaign/:campaignId/copy",
    "POST /campaign/:campaignId/copy_for_client",
    "GET /campaign/:campaignId/file",
    "POST /campaign_file",
    "DELETE /campaign/:campaignId",
  ],
  "manage-billing": ["GET /account/plan", "GET /account/plan/:email/export", "POST /stripe/update"],
  "close-account": ["DELETE /company/:companyId"],
};
