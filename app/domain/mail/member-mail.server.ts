// The mail that Playfair sends to members. None of it names an entrant.

import { and, eq } from "drizzle-orm";
import type { Context } from "~/domain/basics/context";
import { found } from "~/domain/basics/problems";
import { DEFAULT_COLOR } from "~/domain/basics/text/colors";
import { escapeHtml } from "~/domain/basics/text/rich-text.server";
import { doorNumber } from "~/domain/campaigns/calendar/doors";
import type { Win } from "~/domain/prizes/awards/find-award.server";
import { memberships, users } from "~db/schema";
import { type Letter, layOutMail } from "./mail-layout";
import { styleInColor } from "./mail-style";
import { memberIn, teamOf } from "./team.server";

/** Undefined if the member whom the job's subject names can no longer open the campaign. */
export function newWinnerMail(
  context: Context,
  { campaign, award }: Win,
  subject: string,
): Letter | undefined {
  const member = memberIn(subject);
  const to = member ? teamOf(context, campaign.id, [member])[0]?.email : ownerOf(context, campaign.companyId);
  if (!to) return undefined;
  return notice(to, {
    subject: `New winner in ${campaign.name}`,
    message: `Someone has won "${award.prizeName}".`,
    button: {
      label: "See the winner",
      url: `${context.settings.publicUrl}/campaigns/${campaign.id}/winners`,
    },
  });
}

export function soldOutMail(context: Context, { campaign, prize }: Win): Letter {
  const door = doorNumber(campaign.calendar, prize.roundId);
  const name = `"${prize.name}"${door > 0 ? ` behind door ${door}` : ""}`;
  return notice(ownerOf(context, campaign.companyId), {
    subject: `${name} is sold out`,
    message: `The last ${name} in ${campaign.name} has been won, and the game no longer offers it. Raise its number to bring it back.`,
    button: {
      label: "Open the prizes",
      url: `${context.settings.publicUrl}/campaigns/${campaign.id}/prizes`,
    },
  });
}

type Notice = { subject: string; message: string; button: { label: string; url: string }; footer?: string };

export function notice(to: string, { subject, message, button, footer }: Notice): Letter {
  return {
    to,
    senderName: "Playfair",
    subject,
    pictures: {},
    text: `${message}\n\n${button.label}: ${button.url}`,
    html: layOutMail({
      language: "en",
      style: styleInColor(DEFAULT_COLOR),
      brand: "Playfair",
      heading: subject,
      body: `<p>${escapeHtml(message).replaceAll("\n", "<br>")}</p>`,
      button,
      footer: footer ?? "You get this mail because you have a Playfair account.",
    }),
  };
}

export function ownerOf({ db }: Context, companyId: string): string {
  const owner = db
    .select({ email: users.email })
    .from(memberships)
    .innerJoin(users, eq(users.id, memberships.userId))
    .where(and(eq(memberships.companyId, companyId), eq(memberships.isOwner, true)))
    .get();
  return found(owner, "owner").email;
}
