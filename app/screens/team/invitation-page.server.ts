import type { Context } from "~/domain/basics/context";
import { preferredLanguage } from "~/domain/basics/languages/choose-language.server";
import type { Language } from "~/domain/basics/languages/languages";
import { apartFrom } from "~/domain/basics/text/colors";
import type { Actor } from "~/domain/companies/access/actor";
import { WRONG_CREDENTIALS } from "~/domain/companies/accounts/log-in.server";
import { describeInvitation } from "~/domain/companies/team/accept-invitation.server";
import { INVITATION_DAYS } from "~/domain/companies/team/group-types";
import { invitationOfLink } from "~/domain/companies/team/invitation-link.server";
import { INVITATION_WORDS, JOIN_WORDS, languageOfInvitation } from "~/domain/mail/invitation-words.server";
import type { FormReply } from "~/web/form.server";

/** That of its mail. Of one that has ended, only the browser can tell. */
export function languageOfPage(context: Context, token: string, request: Request): Language {
  const invitation = invitationOfLink(context, token);
  if (invitation) return languageOfInvitation(context, invitation);
  return preferredLanguage(request.headers.get("accept-language") ?? undefined) ?? "en";
}

export function invitationPage(context: Context, token: string, language: Language, visitor?: Actor) {
  const invitation = describeInvitation(context, token, visitor);
  const words = JOIN_WORDS[language];
  const page = { invitation, pageLanguage: language, labels: words.labels };
  if (!invitation)
    return { ...page, title: words.ended, description: words.endedText({ days: INVITATION_DAYS }), ink: "" };
  const { company, email, hasAccount, brand } = invitation;
  return {
    ...page,
    title: INVITATION_WORDS[language].subject({ company }),
    description: (hasAccount ? words.hasAccount : words.logsInAs)({ email }),
    ink: apartFrom(brand.color, "#ffffff"),
  };
}

/** Schemas and operations refuse in English, so a form that comes back is worded anew. */
export async function inLanguage(response: Response, language: Language): Promise<Response> {
  const { status } = response;
  if (language === "en" || status < 400) return response;
  const { faults } = JOIN_WORDS[language];
  const { toast, ...reply }: FormReply = await response.json();
  const faultOf = (field: string, message?: string): string => {
    if (field) return field === "password" ? faults.password : faults.name;
    if (message === WRONG_CREDENTIALS) return faults.wrongPassword;
    return { 402: faults.noRoom, 429: faults.tooMany }[status] ?? faults.other;
  };
  const error = Object.fromEntries(
    Object.entries(reply.result.error ?? {}).map(([field, all]) => [field, [faultOf(field, all?.[0])]]),
  );
  return Response.json({ ...reply, result: { ...reply.result, error } }, { status });
}
