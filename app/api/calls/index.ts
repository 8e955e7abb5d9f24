import type { Call } from "../call";
import { accountCalls } from "./account";
import { authCalls } from "./auth";
import { billingCalls } from "./billing";
import { brandCalls } from "./brand";
import { campaignCalls } from "./campaigns";
import { changeCalls } from "./changes";
import { campaignReportCalls, clientReportCalls } from "./client-reports";
import { clientCalls } from "./clients";
import { copyCalls } from "./copies";
import { dashboardCalls } from "./dashboard";
import { deliveryCalls } from "./deliveries";
import { doorCalls } from "./doors";
import { emailCalls } from "./emails";
import { embedCalls } from "./embed";
import { entryCodeCalls } from "./entry-codes";
import { entryRuleCalls } from "./entry-rules";
import { formCalls } from "./form";
import { googleCalls } from "./google";
import { handoverCalls } from "./handover";
import { integrationCalls } from "./integrations";
import { leadCalls } from "./leads";
import { linkCalls } from "./links";
import { prizeCalls } from "./prizes";
import { referenceCalls } from "./reference";
import { sectionCalls } from "./sections";
import { senderCalls } from "./senders";
import { shopCalls } from "./shops";
import { suspectCalls } from "./suspects";
import { teamCalls } from "./team";
import { tradeFairCalls } from "./trade-fair";
import { translationCalls } from "./translations";
import { uploadCalls } from "./uploads";

export const AREAS: Record<string, Call[]> = {
  Login: authCalls,
  Reference: referenceCalls,
  Dashboard: dashboardCalls,
  Campaigns: campaignCalls,
  "Changes and sign-off": changeCalls,
  "Copies and links": [...copyCalls, ...linkCalls],
  Calendar: doorCalls,
  Brand: brandCalls,
  Form: [...formCalls, ...entryRuleCalls],
  "Page sections": sectionCalls,
  Translations: translationCalls,
  Prizes: prizeCalls,
  "Entry codes": entryCodeCalls,
  "Shops and orders": shopCalls,
  "Trade fair": tradeFairCalls,
  Embed: embedCalls,
  Emails: [...emailCalls, ...senderCalls],
  Integrations: integrationCalls,
  Deliveries: deliveryCalls,
  "Leads and awards": leadCalls,
  "Suspicious entries": suspectCalls,
  Handover: handoverCalls,
  Uploads: uploadCalls,
  Account: accountCalls,
  Billing: billingCalls,
  Team: teamCalls,
  Clients: [...clientCalls, ...clientReportCalls, ...campaignReportCalls],
  "Google Analytics": googleCalls,
};

export const CALLS = Object.values(AREAS).flat();
