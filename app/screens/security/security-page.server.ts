import type { Context } from "~/domain/basics/context";
import { qrSvg } from "~/domain/campaigns/qr-code.server";
import { getCompany, getMember } from "~/domain/companies/accounts/account.server";
import { listSessions } from "~/domain/companies/accounts/session-list.server";
import type { Login } from "~/domain/companies/accounts/sessions.server";
import { addressOfKey, factorOf } from "~/domain/companies/accounts/two-factor/codes.server";
import {
  companyRequiring,
  describeRequirement,
} from "~/domain/companies/accounts/two-factor/requirement.server";
import { offerIn } from "~/domain/companies/accounts/two-factor/set-up.server";

export type SecurityPage = Awaited<ReturnType<typeof securityPage>>;

export async function securityPage(context: Context, { actor, lacksFactor }: Login, session: string) {
  const factor = factorOf(context, actor.userId);
  const offer = offerIn(context, session);
  const label = `${getMember(context, actor).email} (${new URL(context.settings.publicUrl).hostname})`;
  const address = offer && (await addressOfKey(offer.key, label));
  return {
    company: getCompany(context, actor).name,
    lacksFactor,
    factor: factor && {
      codesLeft: factor.recoveryCodes.length,
      requiredBy: companyRequiring(context, actor.userId),
    },
    offer:
      offer && address
        ? {
            address,
            picture: `data:image/svg+xml,${encodeURIComponent(await qrSvg(address))}`,
            secret: offer.key.replace(/.{4}(?!$)/g, "$& "),
            recoveryCodes: offer.recoveryCodes,
          }
        : undefined,
    requirement: lacksFactor ? undefined : describeRequirement(context, actor),
    sessions: listSessions(context, actor, session),
  };
}
