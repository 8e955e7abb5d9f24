import { Send } from "lucide-react";
import { isShop, PROVIDERS } from "~/domain/integrations/catalog";
import { ShopUse } from "~/screens/shops/shop-use";
import { PostButton, SubmitButton } from "~/ui/button";
import { Accordion } from "~/ui/card";
import { Dialog, DialogButtons } from "~/ui/dialog";
import { Form } from "~/ui/form";
import { Notice } from "~/ui/notice";
import { KeyFields } from "./key-fields";
import { type Choices, OptionFields } from "./option-fields";

export const keyValuesOf = ({ connection, holder }: Choices) => ({
  name: connection.name,
  ...connection.plainKeys,
  ...(holder && { offeredTo: connection.isForAllClients ? "all" : "one" }),
});

export function EditDialog({ choices, areKeysRefused }: { choices: Choices; areKeysRefused: boolean }) {
  const { provider, connection, values, problem, hasTarget, mayChangeKeys } = choices;
  return (
    <Dialog title={connection.name} closeTo="..">
      {problem ? (
        <Notice tone="error">{problem}</Notice>
      ) : isShop(provider) ? (
        <ShopUse />
      ) : (
        <Form id="options" defaultValue={values} keepsScroll>
          <OptionFields {...choices} />
          <DialogButtons closeTo="..">
            <SubmitButton>Save changes</SubmitButton>
          </DialogButtons>
        </Form>
      )}
      {PROVIDERS[provider].list && hasTarget && !problem && (
        <Accordion
          title="Existing leads"
          description="Send those who entered before, or all again after a change."
        >
          <p>
            Every lead whose marketing consent stands is added or updated, with what is saved above. Nobody
            who has unsubscribed is signed up again.
          </p>
          <PostButton intent="send-existing" look="secondary" icon={Send}>
            Send existing leads
          </PostButton>
        </Accordion>
      )}
      <Accordion
        title="Keys and name"
        description={`${PROVIDERS[provider].name} · ${connection.hint}`}
        open={Boolean(problem) || areKeysRefused}
      >
        {mayChangeKeys ? (
          <Form id="keys" defaultValue={keyValuesOf(choices)} keepsScroll>
            <KeyFields provider={provider} holder={choices.holder} isNew={false} />
            <p className="text-sm text-stone-600">
              A change holds for every campaign that uses this connection.
            </p>
            <SubmitButton look="secondary">Check and save</SubmitButton>
          </Form>
        ) : (
          <p>This connection is not your group's alone. Ask an administrator to change it.</p>
        )}
      </Accordion>
    </Dialog>
  );
}
