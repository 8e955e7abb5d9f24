import type { ActionFunctionArgs, LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import { idsOf } from "~/domain/basics/ids-of";
import { LANGUAGES, offeredLanguages } from "~/domain/basics/languages/languages";
import {
  languagesSchema,
  offerLanguages,
  translationGaps,
} from "~/domain/builder/editor/translations.server";
import { letterWarnings } from "~/domain/campaigns/brand/missing-letters.server";
import { campaignUrl } from "~/domain/campaigns/get-campaign.server";
import { readEdit, requireEdited } from "~/screens/editor/editor.server";
import { TranslatorLinks } from "~/screens/editor/translator-links";
import { Badge } from "~/ui/badge";
import { ButtonLink } from "~/ui/button";
import { Card } from "~/ui/card";
import { CopyField } from "~/ui/copy-field";
import { CheckboxField } from "~/ui/fields";
import { Form, SaveButtons } from "~/ui/form";
import { Notice } from "~/ui/notice";
import { handleForm } from "~/web/form.server";
import { onlyChanges } from "~/web/only-changes.server";

export function loader(args: LoaderFunctionArgs) {
  const { context, campaign } = requireEdited(args);
  const further = translationGaps(context, campaign);
  return {
    fields: Object.fromEntries(further.map(({ language }) => [language, true])),
    id: campaign.id,
    main: campaign.language,
    further,
    lacking: [...new Set(Object.values(letterWarnings(context, campaign.look, offeredLanguages(campaign))))],
    url: campaignUrl(context, campaign),
  };
}

export async function action(args: ActionFunctionArgs) {
  const { context, actor, campaign, post, saved } = await readEdit(args);
  return handleForm(onlyChanges(post, loader(args).fields), languagesSchema, (ticked) => {
    offerLanguages(context, actor, campaign.id, ticked);
    return saved("languages");
  });
}

export default function Languages() {
  const { id, fields, main, further, lacking, url } = useLoaderData<typeof loader>();
  const others = idsOf(LANGUAGES).filter((language) => language !== main);
  return (
    <>
      <Card
        title={`Languages besides ${LANGUAGES[main]}`}
        description="Visitors get the language of their link, or else of their browser. So does their e-mail."
      >
        <Form id="languages" defaultValue={fields}>
          {others.map((language) => (
            <CheckboxField key={language} name={language} label={LANGUAGES[language]} />
          ))}
          <div className="flex flex-wrap gap-3">
            <SaveButtons label="Save changes" />
          </div>
        </Form>
      </Card>
      {lacking.map((warning) => (
        <Notice key={warning} tone="warning">
          {warning}
        </Notice>
      ))}
      {further.map(({ language, gaps }) => (
        <Card
          key={language}
          title={LANGUAGES[language]}
          actions={
            <ButtonLink to={language} small aria-label={`Translate into ${LANGUAGES[language]}`}>
              Translate
            </ButtonLink>
          }
        >
          {gaps === 0 ? (
            <Badge tone="good">All translated</Badge>
          ) : (
            <Badge tone="waiting">{gaps === 1 ? "1 text" : `${gaps} texts`} to translate</Badge>
          )}
          <CopyField label={`Link in ${LANGUAGES[language]}`} value={`${url}?lang=${language}`} />
          <TranslatorLinks campaignId={id} language={language} />
        </Card>
      ))}
    </>
  );
}
