import { Download, Upload } from "lucide-react";
import { LANGUAGES, type Language } from "~/domain/basics/languages/languages";
import { ButtonAnchor, ButtonLink } from "~/ui/button";

export function TranslatorLinks({ campaignId, language }: { campaignId: string; language: Language }) {
  const at = `/builder/${campaignId}/languages/${language}`;
  const texts = `texts in ${LANGUAGES[language]}`;
  return (
    <div className="flex flex-wrap items-center gap-2">
      <span className="mr-auto text-sm text-stone-600">A spreadsheet for a translator</span>
      <div className="flex gap-2">
        <ButtonAnchor
          href={`${at}/export?format=xlsx`}
          download
          icon={Download}
          small
          aria-label={`Export ${texts}`}
        >
          Export
        </ButtonAnchor>
        <ButtonLink to={`${at}/import`} icon={Upload} small aria-label={`Import ${texts}`}>
          Import
        </ButtonLink>
      </div>
    </div>
  );
}
