import { Link } from "@remix-run/react";
import { Editable } from "~/screens/campaigns/editable";
import { Card } from "~/ui/card";
import { type Member, SenderFields, WinnerMailFields } from "./mail-fields";

type Props = { canMail: boolean; team: Member[]; from: string | null; maySetSender: boolean };

export function MailCards({ canMail, team, from, maySetSender }: Props) {
  return (
    <Editable>
      <Card
        title="Winner e-mail"
        description="Sent once to each winner, in the language that they played in."
      >
        <WinnerMailFields />
      </Card>
      <Card
        title="E-mail settings"
        description={from ? `Mail leaves from ${from}, under your name.` : undefined}
      >
        <SenderFields canMail={canMail} team={team} />
        {maySetSender && (
          <p className="text-sm text-stone-600">
            Your own or a client's address is set under{" "}
            <Link to="/account/senders" className="link">
              Senders
            </Link>
            .
          </p>
        )}
      </Card>
    </Editable>
  );
}
