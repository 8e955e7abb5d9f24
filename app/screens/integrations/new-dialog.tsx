import type { SerializeFrom } from "@remix-run/node";
import { idsOf } from "~/domain/basics/ids-of";
import type { ProviderId } from "~/domain/integrations/catalog";
import { CATEGORIES, PROVIDERS, providersIn, takesKeys } from "~/domain/integrations/catalog";
import type { offerProvider } from "~/domain/integrations/offer-provider.server";
import type { Category } from "~/domain/integrations/providers/listing";
import { SubmitButton } from "~/ui/button";
import { ChoiceCards } from "~/ui/choice-fields";
import { Dialog, DialogButtons } from "~/ui/dialog";
import { ShownWhen } from "~/ui/fields";
import { Form } from "~/ui/form";
import { Notice } from "~/ui/notice";
import { PlanLock } from "../billing/plan-lock";
import { useCampaign } from "../campaigns/use-campaign";
import { GoogleNeeds } from "../google/google-needs";
import { StreamFields } from "../google/stream-fields";
import { ChoiceLinks } from "./choice-links";
import { DialogSteps } from "./dialog-steps";
import { KeyFields } from "./key-fields";
import { ProviderMark } from "./provider-mark";

type Offer = SerializeFrom<ReturnType<typeof offerProvider>>;

export function NewIntegrationDialog({ category, offer }: { category?: Category; offer?: Offer }) {
  const provider = offer?.provider;
  const first = `/campaigns/${useCampaign().campaign.id}/integrations/new`;
  const categories = idsOf(CATEGORIES).map((id) => ({ ...CATEGORIES[id], to: `?category=${id}` }));
  return (
    <Dialog title="New integration" closeTo="..">
      <DialogSteps done={provider ? [first, `?category=${category}`] : category ? [first] : []} />
      {!category && <ChoiceLinks choices={categories} className="sm:grid-cols-2" />}
      {category && !provider && (
        <ChoiceLinks
          choices={providersIn(category).map((id) => ({ ...PROVIDERS[id], to: `?provider=${id}` }))}
        />
      )}
      {provider && (
        <>
          <div className="flex items-center gap-3.5">
            <ProviderMark {...PROVIDERS[provider].mark} />
            <div className="min-w-0">
              <h3 className="font-bold text-stone-900">{PROVIDERS[provider].name}</h3>
              <p className="text-sm text-stone-600">{PROVIDERS[provider].summary}</p>
            </div>
          </div>
          <LastStep key={provider} {...offer} />
        </>
      )}
    </Dialog>
  );
}

function LastStep({ provider, isAllowed, lock, reusable, holder, offeredSecret, google, stream }: Offer) {
  const { campaign } = useCampaign();
  if (lock) return <PlanLock lock={lock} />;
  if (!isAllowed)
    return (
      <Notice tone="warning">
        This sends names and addresses, which your group may not see. Ask an administrator.
      </Notice>
    );
  if (!takesKeys(provider) && google.state !== "connected")
    return (
      <GoogleNeeds
        google={google}
        returnTo={`/campaigns/${campaign.id}/integrations/new?provider=${provider}`}
      />
    );
  return (
    <Form
      id="integration"
      defaultValue={
        takesKeys(provider)
          ? { connectionId: "new", offeredTo: "one", offeredSecret }
          : (stream ?? { hasTag: true })
      }
      keepsScroll
    >
      {takesKeys(provider) ? (
        <KeysOrConnection provider={provider} reusable={reusable} holder={holder} />
      ) : (
        <StreamFields mayChooseProperty={google.mayManage} />
      )}
      <DialogButtons closeTo="..">
        <SubmitButton>Finish</SubmitButton>
      </DialogButtons>
    </Form>
  );
}

function KeysOrConnection({
  provider,
  reusable,
  holder,
}: { provider: ProviderId } & Pick<Offer, "reusable" | "holder">) {
  const keyFields = <KeyFields provider={provider} holder={holder} isNew />;
  if (reusable.length === 0) return keyFields;
  const choices = [
    ...reusable.map(({ id, name, hint, isForAllClients }) => ({
      value: id,
      label: name,
      summary: isForAllClients ? `${hint} · for all clients` : hint,
    })),
    { value: "new", label: "A new connection", summary: "With other keys" },
  ];
  return (
    <>
      <ChoiceCards name="connectionId" label="Connection" choices={choices} columns="sm:grid-cols-2" />
      <ShownWhen name="connectionId" value="new">
        {keyFields}
      </ShownWhen>
    </>
  );
}
