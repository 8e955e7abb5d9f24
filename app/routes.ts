import { index, layout, type RouteConfig, route } from "@remix-run/route-config";

const account = (file: string): string => `routes/account/${file}`;
const campaign = (file: string): string => `routes/campaign/${file}`;
const builder = (file: string): string => `routes/builder/${file}`;
const site = (file: string): string => `routes/site/${file}`;
const wizard = (file: string): string => `routes/wizard/${file}`;

export default [
  layout("routes/public.tsx", [
    index("routes/auth/login.tsx", { id: "routes/home" }),
    route("login", "routes/auth/login.tsx"),
    route("register", "routes/auth/register.ts"),
    route("register/plan", "routes/auth/register-plan.tsx"),
    route("register/payment", "routes/auth/register-details.tsx"),
    route("reset-password", "routes/auth/request-reset.tsx"),
    route("reset-password/:token", "routes/auth/reset-password.tsx"),
  ]),
  route("invitation/:token", "routes/auth/invitation.tsx"),
  route("report/:token", "routes/report.tsx"),
  layout(site("layout.tsx"), [
    route("home", site("home.tsx"), [route("watch", site("watch.tsx"))]),
    route("about-us", site("about-us.tsx")),
    route("why-playfair", site("why.tsx")),
    route("inspiration", site("inspiration.tsx"), [route(":templateId/:gameId", site("play-template.tsx"))]),
    route("book-a-demo", site("book-a-demo.tsx")),
    route("terms-and-conditions", site("terms.tsx")),
    route("privacy-policy", site("privacy.tsx")),
  ]),
  route("not-sent", "routes/auth/not-sent.tsx"),
  route("logout", "routes/auth/logout.ts"),

  layout("routes/app.tsx", [
    route("dashboard", "routes/dashboard.tsx", [
      route("pause", "routes/pause-all.tsx"),
      route("account-id", account("analytics-account.tsx"), { id: "routes/dashboard-account-id" }),
    ]),
    route("campaigns", "routes/campaigns.tsx", [
      route(":campaignId/archive", campaign("archive.ts")),
      route(":campaignId/delete", campaign("delete.tsx")),
      route(":campaignId/copy", campaign("copy.ts")),
    ]),
    route("campaigns/:campaignId", campaign("layout.tsx"), [
      index(campaign("index.ts")),
      route("status", campaign("status.tsx"), [route("share", campaign("share.tsx"))]),
      // Not over the charts: their script and a form's together would pass a page's budget.
      route("status/report", campaign("report-link.tsx")),
      route("general", campaign("general.tsx")),
      route("game-settings", campaign("game-settings.tsx")),
      route("game-settings/import", campaign("question-import.tsx")),
      route("doors", campaign("doors.tsx"), [
        route("dates", campaign("door-dates.tsx")),
        route(":doorId/copy", campaign("door-copy.tsx")),
      ]),
      route("doors/:doorId", campaign("door.tsx"), [route("remove", campaign("door-remove.tsx"))]),
      route("doors/:doorId/game", campaign("game-settings.tsx"), { id: "routes/campaign/door-game" }),
      route("prizes/rehearsal", campaign("rehearsal.tsx")),
      route("prizes", campaign("prizes.tsx"), [
        route("new", campaign("prize-new.tsx")),
        route("import", campaign("prize-import.tsx")),
        route(":prizeId/codes", campaign("prize-codes.tsx")),
        route(":prizeId", campaign("prize-edit.tsx")),
        route(":prizeId/remove", campaign("prize-remove.tsx")),
      ]),
      route("winners", campaign("winners.tsx"), [
        route(":awardId/redeem", campaign("winner-redeem.tsx")),
        route(":awardId/address", campaign("winner-address.tsx")),
        route(":awardId/send", campaign("winner-send.tsx")),
        route("parcels", campaign("parcel-import.tsx")),
        route(":awardId/revoke", campaign("winner-revoke.tsx")),
      ]),
      route("emails", campaign("emails.tsx"), [route("outbox/:jobId", campaign("mail-preview.tsx"))]),
      route("entries", campaign("entries.tsx")),
      route("entries/suspicious", campaign("suspects.tsx"), [
        route(":suspectId", campaign("suspect-entries.tsx")),
      ]),
      route("entries/codes", campaign("entry-codes.tsx"), [
        route("generate", campaign("entry-codes-generate.tsx")),
        route("import", campaign("entry-codes-import.tsx")),
        route(":batchId/withdraw", campaign("entry-codes-withdraw.tsx")),
      ]),
      route("integrations", campaign("integrations.tsx"), [
        route("new", campaign("integration-new.tsx")),
        route("google", campaign("integration-google.tsx")),
        route("orders", campaign("order-import.tsx")),
        route(":integrationId", campaign("integration-edit.tsx")),
        route(":integrationId/log", campaign("integration-log.tsx")),
        route(":integrationId/remove", campaign("integration-remove.tsx")),
      ]),
      route("publishing", campaign("publishing.tsx")),
      route("history", campaign("history.tsx"), [route(":revisionId/restore", campaign("restore.tsx"))]),
      route("sign-off", campaign("sign-off.tsx")),
      route("for-client", campaign("for-client.tsx")),
      route("leftovers", campaign("leftovers.tsx")),
      route("change-game", campaign("change-game.tsx")),
      route("publishing/links", campaign("links.tsx"), [
        route("new", campaign("link-new.tsx")),
        route(":linkSlug/edit", campaign("link-edit.tsx")),
      ]),
      route("publishing/trade-fair", campaign("trade-fair.tsx")),
    ]),

    route("import", "routes/import-campaign.tsx"),
    route("builder", builder("list.tsx")),
    route("builder/:campaignId", builder("layout.tsx"), [
      index(builder("index.ts")),
      route("texts", builder("texts.tsx")),
      route("look", builder("look.tsx")),
      route("sections", builder("sections.tsx")),
      route("sections/:kind/:sectionId", builder("section.tsx")),
      route("form", builder("form.tsx")),
      route("languages", builder("languages.tsx")),
      route("languages/:language", builder("translation.tsx")),
      route("languages/:language/import", builder("texts-import.tsx")),
      route("share", builder("share.tsx")),
    ]),

    route("wizard", wizard("new.tsx")),
    route("wizard/:draftId", wizard("layout.tsx"), [
      index(wizard("index.ts")),
      route("start", wizard("start.tsx")),
      route("campaign", wizard("campaign.tsx")),
      route("template", wizard("template.tsx"), [
        route("preview/:templateId", wizard("template-preview.tsx")),
      ]),
      route("game", wizard("game.tsx")),
      route("brand", wizard("brand.tsx")),
      route("prize", wizard("prize.tsx"), [
        route("import", wizard("prize-import.tsx")),
        route(":prizeId", wizard("prize-dialog.tsx")),
      ]),
      route("social", wizard("social.tsx")),
      route("legal", wizard("legal.tsx")),
      route("finish", wizard("finish.tsx")),
      route("discard", wizard("discard.tsx")),
    ]),

    route("account/switch", account("switch.tsx")),
    route("search", "routes/search.tsx"),
    route("people", "routes/people.tsx"),
    route("audit-log", "routes/audit-log.tsx"),
    route("account", account("layout.tsx"), [
      index(account("index.ts")),
      route("plan-billing", account("plan-billing.tsx"), [route("payment", account("payment.tsx"))]),
      route("plan-billing/return", account("back-from-stripe.ts")),
      route("general", account("general.tsx")),
      route("security", account("security.tsx")),
      layout(account("general.tsx"), { id: "routes/account/behind-close" }, [
        route("close", account("close.tsx")),
      ]),
      route("team", account("team.tsx"), [
        route("members/new", account("member-new.tsx")),
        route("members/:memberId", account("member-edit.tsx")),
        route("members/:memberId/remove", account("member-remove.tsx")),
        route("members/:memberId/hand-over", account("hand-over.tsx")),
        route("invitations/:invitationId", account("invitation.tsx")),
        route("groups/new", account("group-new.tsx")),
        route("groups/:groupId", account("group-edit.tsx")),
        route("groups/:groupId/remove", account("group-remove.tsx")),
      ]),
      route("analytics", account("analytics.tsx"), [route("account-id", account("analytics-account.tsx"))]),
      route("senders", account("senders.tsx"), [
        route("own", account("sender.tsx")),
        route(":clientId", account("sender.tsx"), { id: "routes/account/client-sender" }),
      ]),
      route("api-keys", account("api-keys.tsx"), [route(":keyId/remove", account("api-key-remove.tsx"))]),
      route("brand", account("brand-kit.tsx"), [route("campaigns", account("brand-kit-campaigns.tsx"))]),
      route("companies/:clientId/brand", account("brand-kit.tsx"), { id: "routes/account/client-kit" }, [
        route("campaigns", account("brand-kit-campaigns.tsx"), { id: "routes/account/client-kit-campaigns" }),
      ]),
      route("companies", account("companies.tsx"), [
        route("new", account("client-new.tsx")),
        route(":clientId", account("client-edit.tsx")),
        route(":clientId/remove", account("client-remove.tsx")),
        route(":clientId/campaigns", account("client-campaigns.tsx")),
        route(":clientId/report", account("client-report.tsx")),
      ]),
    ]),
    route("admin", "routes/admin/overview.tsx", [route("companies/:companyId", "routes/admin/company.tsx")]),
  ]),

  route("campaigns/:campaignId/export/:what", campaign("export.ts")),
  route("campaigns/:campaignId/entry-codes/:batchId", campaign("entry-codes-export.ts")),
  route("campaigns/:campaignId/emails/preview", campaign("mail-live-preview.ts")),
  route("campaigns/:campaignId/download", campaign("download.ts")),
  route("builder/:campaignId/languages/:language/export", builder("texts-export.ts")),
  route("account/download", account("download.ts")),
  route("account/analytics/callback", account("analytics-callback.ts")),
  route("account/plan-billing/invoices", account("invoices.ts")),
  route("people/export", "routes/person-export.ts"),
  route("campaigns/:campaignId/qr/:format", campaign("qr.ts")),
  route("*", "routes/not-found.tsx"),
] satisfies RouteConfig;
