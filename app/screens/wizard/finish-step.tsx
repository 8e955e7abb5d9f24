import type { SerializeFrom } from "@remix-run/node";
import { ArrowRight, Rocket, Upload } from "lucide-react";
import type { describeDraft } from "~/domain/builder/wizard/describe-draft.server";
import { PrizeSummary } from "~/screens/prizes/prize-summary";
import { SubmitButton } from "~/ui/button";
import { Card } from "~/ui/card";
import { Facts } from "~/ui/facts";
import { LongWords } from "~/ui/long-words";
import { Notice } from "~/ui/notice";
import { Picture } from "~/ui/picture";
import { StepForm } from "./step-form";

export function FinishStep(draft: SerializeFrom<typeof describeDraft>) {
  const {
    name,
    logo,
    facts,
    rules,
    prizes,
    needsCodes,
    next,
    examples,
    missingDocuments,
    missingFromImprint,
  } = draft;
  const buttons = (
    <>
      <SubmitButton look="secondary">Continue</SubmitButton>
      {needsCodes ? (
        <SubmitButton name="intent" value="codes" icon={Upload} className="max-sm:w-full">
          Upload the codes
        </SubmitButton>
      ) : next ? (
        <SubmitButton name="intent" value={`to ${next.tab}`} icon={ArrowRight} className="max-sm:w-full">
          {next.label}
        </SubmitButton>
      ) : (
        <SubmitButton
          name="intent"
          value="publish"
          icon={Rocket}
          disabled={missingDocuments.length > 0}
          className="max-sm:w-full"
        >
          Publish now
        </SubmitButton>
      )}
    </>
  );
  return (
    <StepForm
      step="finish"
      title="Awesome job!"
      description={
        needsCodes
          ? `Upload the codes for "${needsCodes}", and then publish. Until then it is kept as a draft.`
          : next
            ? `${next.hint} Until then it is kept as a draft.`
            : "Publish now, or continue and keep it as a draft. You can change it afterwards either way."
      }
      buttons={buttons}
    >
      {examples.length > 0 && (
        <Notice tone="warning">
          From the recipe, and unchanged: {examples.join(" and ")}. Go back to Prize unless you mean to give
          that away.
        </Notice>
      )}
      {missingDocuments.length > 0 && (
        <Notice tone="warning">Before you can publish, add the {missingDocuments.join(" and the ")}.</Notice>
      )}
      {missingFromImprint.length > 0 && (
        <Notice tone="warning">The imprint is incomplete: it has no {missingFromImprint.join(", ")}.</Notice>
      )}
      <Card>
        <div className="flex items-center gap-4">
          <Picture {...logo} className="size-14 text-xl" />
          <h2 className="min-w-0 font-bold text-stone-900 text-xl">
            <LongWords text={name} />
          </h2>
        </div>
        <Facts facts={facts} className="sm:grid-cols-3" />
      </Card>
      <Card title="Who wins what, and when" description={rules}>
        {prizes.length === 0 && <p>There is no prize. Players are thanked, and nothing is promised.</p>}
        {prizes.map((prize) => (
          <PrizeSummary key={prize.id} prize={prize}>
            {prize.sentence}
          </PrizeSummary>
        ))}
      </Card>
    </StepForm>
  );
}
