import type { ActionFunctionArgs, LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import { LANGUAGES } from "~/domain/basics/languages/languages";
import { forRepeats, withoutRepeats } from "~/domain/builder/editor/repeated-texts";
import { furtherLanguage } from "~/domain/builder/editor/text-sheet.server";
import {
  saveTranslation,
  type TextToTranslate,
  textsToTranslate,
  translationSchema,
} from "~/domain/builder/editor/translations.server";
import { readEdit, requireEdited } from "~/screens/editor/editor.server";
import { TranslationField } from "~/screens/editor/translation-field";
import { Card } from "~/ui/card";
import { Form, SaveBar } from "~/ui/form";
import { Notice } from "~/ui/notice";
import { handleForm } from "~/web/form.server";
import { onlyChanges } from "~/web/only-changes.server";

function requireTranslation(args: LoaderFunctionArgs) {
  const { context, actor, campaign } = requireEdited(args);
  const language = furtherLanguage(campaign, args.params.language);
  return { context, actor, campaign, language, texts: textsToTranslate(context, campaign, language) };
}

const fieldsOf = (texts: TextToTranslate[]) =>
  Object.fromEntries(texts.map((text) => [text.input, text.translation]));

export function loader(args: LoaderFunctionArgs) {
  const { language, texts } = requireTranslation(args);
  return { language, texts: withoutRepeats(texts) };
}

export async function action(args: ActionFunctionArgs) {
  requireTranslation(args);
  const { context, actor, campaign, post, saved } = await readEdit(args);
  const { language, texts } = requireTranslation(args);
  const shown = withoutRepeats(texts);
  return handleForm(onlyChanges(post, fieldsOf(shown)), translationSchema(shown), (typed) => {
    saveTranslation(context, actor, campaign.id, language, forRepeats(shown, typed));
    return saved(`languages/${language}`, "Translation saved");
  });
}

const SCREEN_OF: Record<string, string> = { Game: "game", Form: "form", Prizes: "win" };

const isOpen = (text: TextToTranslate): boolean => text.state !== "done";

/** An explanation stands alone, and holds no question back. */
function startsQuestion(text: TextToTranslate, texts: TextToTranslate[]): boolean {
  const parts = texts.filter(({ decides }) => decides === text.decides);
  return parts.length > 1 && parts.find(isOpen) === text;
}

export default function Translation() {
  const { language, texts } = useLoaderData<typeof loader>();
  // What needs work comes first, or three gaps would hide among fifty finished texts.
  const groups = [...new Set([...texts.filter(isOpen), ...texts].map((text) => text.group))];
  return (
    <Form key={language} id="translation" defaultValue={fieldsOf(texts)} keepsScroll>
      <Notice>
        <b>{LANGUAGES[language]}.</b> Texts that you have not changed are translated already. Where a field is
        empty, visitors see the original.
      </Notice>
      {groups.map((group) => (
        <div
          key={group}
          data-shows={SCREEN_OF[group] ?? "start"}
          data-at={group === "Sections" ? ".sections" : undefined}
          data-lang={language}
        >
          <Card title={group}>
            {texts
              .filter((text) => text.group === group)
              .map((text) => (
                <TranslationField key={text.input} text={text} startsQuestion={startsQuestion(text, texts)} />
              ))}
          </Card>
        </div>
      ))}
      <SaveBar />
    </Form>
  );
}
