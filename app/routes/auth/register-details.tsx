import type { ActionFunctionArgs, LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData, useLocation } from "@remix-run/react";
import { acceptedLocales } from "~/domain/basics/languages/choose-language.server";
import { countryOptions } from "~/domain/basics/places/countries";
import { zoneOfCountry } from "~/domain/basics/places/time-zones";
import { found } from "~/domain/basics/problems";
import { registrationSchema } from "~/domain/companies/accounts/account-schema";
import { register } from "~/domain/companies/accounts/register.server";
import { actorOfSession } from "~/domain/companies/accounts/sessions.server";
import { PLANS, type PlanId } from "~/domain/companies/billing/plans";
import { PersonFields, PrivacyText, ProfileFields } from "~/screens/accounts/account-fields";
import { BrowserTimeZone } from "~/screens/accounts/browser-time-zone";
import { loadRegistration } from "~/screens/accounts/registration.server";
import { SignUpClosed } from "~/screens/accounts/sign-up-closed";
import { afterRegistration } from "~/screens/billing/checkout.server";
import { ButtonLink, SubmitButton } from "~/ui/button";
import { Section } from "~/ui/card";
import { TextField } from "~/ui/fields";
import { Form, FormBar } from "~/ui/form";
import { PageHeading, pageTitle } from "~/ui/page-heading";
import { handleForm } from "~/web/form.server";
import { readPost } from "~/web/read-post.server";
import { loginHeaders } from "~/web/session-cookie.server";

export const meta = pageTitle("Register");

export const loader = (args: LoaderFunctionArgs) => ({
  ...loadRegistration(args),
  countries: countryOptions(),
});

export async function action({ context, request }: ActionFunctionArgs) {
  return handleForm(await readPost(request), registrationSchema, async (form) => {
    // Without scripts, the browser's language is its only hint at where it is.
    const country = form.country || acceptedLocales(request.headers.get("accept-language"))[0]?.country;
    const timeZone = form.timeZone ?? zoneOfCountry(country ?? "");
    const token = await register(context, { ...form, timeZone }, context.address);
    const headers = loginHeaders(context, request, token);
    return afterRegistration(context, found(actorOfSession(context, token), "account"), form.plan, headers);
  });
}

const payNext = (id: PlanId): string =>
  `Next you pay on Stripe's own page: ${PLANS[id].price} ${PLANS[id].cycle}.`;

const NEXT: Record<PlanId, string> = {
  demo: "It is free for one month, and needs no card.",
  basic: payNext("basic"),
  professional: payNext("professional"),
  enterprise: "You start on Demo, and we agree on the rest in a meeting.",
};

export default function RegisterDetails() {
  const { plan, setup, state, free, countries } = useLoaderData<typeof loader>();
  const { search } = useLocation();
  if (state !== "open") return <SignUpClosed state={state} />;
  return (
    <Form id="register" className="mx-auto w-full max-w-4xl space-y-5">
      <PageHeading
        eyebrow="Step 2 of 2"
        title="Create your account"
        description={`${PLANS[plan].name} plan. ${free ?? NEXT[plan]}`}
      />
      <input type="hidden" name="plan" value={plan} />
      <input type="hidden" name="setup" value={setup} />
      <BrowserTimeZone />
      <Section title="Basics" description="You log in with these.">
        <PersonFields />
        <TextField
          name="password"
          label="Password"
          type="password"
          autoComplete="new-password"
          hint="At least 8 characters."
        />
      </Section>
      <Section title="Profile" description="These details start off the imprint of each campaign.">
        <ProfileFields countries={countries} />
      </Section>
      <Section title="Privacy & data">
        <PrivacyText />
      </Section>
      <FormBar className="justify-between">
        <ButtonLink to={`/register/plan${search}`}>{"< Plan"}</ButtonLink>
        <SubmitButton>Register</SubmitButton>
      </FormBar>
    </Form>
  );
}
