import { BARCODES, DAYS_FOR_ADDRESS, HANDOVERS } from "~/domain/basics/handover";
import { ChoiceChips } from "~/ui/choice-fields";
import { FieldRow, optionsOf, SelectField, ShownWhen, TextField } from "~/ui/fields";
import { AttachmentField } from "~/ui/upload-fields";

export function HandoverFields({ hasWinners }: { hasWinners?: boolean }) {
  return (
    <>
      <ChoiceChips
        name="handover"
        label="How it is delivered"
        options={optionsOf(HANDOVERS)}
        hint={hasWinners ? "Those who have won it already keep the way that they were told." : undefined}
      />
      <ShownWhen name="handover" value="online">
        <TextField
          name="shopUrl"
          label="Link to the shop"
          inputMode="url"
          hint="Write {code} where the winner's code goes, as in shop.example.com/cart?coupon={code}."
        />
      </ShownWhen>
      <ShownWhen name="handover" value="post">
        <p className="text-sm text-stone-600">
          Only winners are asked for an address. They have {DAYS_FOR_ADDRESS} days, unless you set "Claim by"
          below, and get one reminder.
        </p>
      </ShownWhen>
      <ShownWhen name="handover" value="download">
        <AttachmentField name="downloadFile" label="File for winners" />
        <TextField
          name="downloadUrl"
          mayBeEmpty
          label="Or a link"
          inputMode="url"
          hint="Only winners are led there, but they can pass its address on."
        />
      </ShownWhen>
    </>
  );
}

export function TillFields() {
  return (
    <ShownWhen name="handover" value="till">
      <FieldRow>
        <TextField name="url" label="Link for winners" inputMode="url" hint="Such as the shop." optional />
        <SelectField
          name="barcode"
          label="Barcode"
          placeholder="None"
          options={optionsOf(BARCODES)}
          hint="For the shop's own scanner."
          optional
        />
      </FieldRow>
    </ShownWhen>
  );
}
