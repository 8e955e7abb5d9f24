import { Link } from "@remix-run/react";
import { LANGUAGES } from "~/domain/basics/languages/languages";
import type { OpenTranslation } from "~/domain/builder/editor/translations.server";
import { Notice } from "~/ui/notice";
import { useCampaign } from "../campaigns/use-campaign";

const NAMED = 3;
const SHOWN = { original: "the original", older: "the old translation" };

/** Before a campaign or a change goes live. */
export function UntranslatedNotice({ languages }: { languages: string[] }) {
  const { campaign } = useCampaign();
  if (languages.length === 0) return null;
  return (
    <Notice tone="warning">
      Some texts are not yet in {languages.join(" and ")}.{" "}
      <Link to={`/builder/${campaign.id}/languages`} className="link">
        Translate them
      </Link>
    </Notice>
  );
}

/** Above a form whose texts other languages do not yet say as they now stand. */
export function TranslationNotice({ open }: { open: OpenTranslation[] }) {
  const { campaign, canEdit } = useCampaign();
  if (open.length === 0) return null;
  return (
    <Notice tone="warning">
      <p>Some translations are missing or outdated.</p>
      <ul>
        {open.map(({ language, shows, labels }) => (
          <li key={language + shows}>
            <b>
              In {LANGUAGES[language]}, visitors see {SHOWN[shows]}:
            </b>{" "}
            {labels.slice(0, NAMED).join(", ")}
            {labels.length > NAMED && ` and ${labels.length - NAMED} more`}.{" "}
            {canEdit && (
              <Link to={`/builder/${campaign.id}/languages/${language}`} className="link">
                Translate<span className="sr-only"> into {LANGUAGES[language]}</span>
              </Link>
            )}
          </li>
        ))}
      </ul>
    </Notice>
  );
}
