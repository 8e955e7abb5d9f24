import type { SerializeFrom } from "@remix-run/node";
import { Download } from "lucide-react";
import type { ReactNode } from "react";
import { counted } from "~/domain/basics/text/counted";
import { Badge } from "~/ui/badge";
import { ButtonAnchor, PostButton, SubmitButton } from "~/ui/button";
import { Card, Section } from "~/ui/card";
import { FieldRow, TextField } from "~/ui/fields";
import { Fold } from "~/ui/fold";
import { Form, useFormReply } from "~/ui/form";
import { Notice } from "~/ui/notice";
import type { SecurityPage } from "./security-page.server";

type Page = Partial<SerializeFrom<SecurityPage>>;

const PasswordField = () => (
  <TextField
    name="currentPassword"
    label="Current password"
    type="password"
    autoComplete="current-password"
  />
);

export function FactorSection({ factor, offer }: Page) {
  return (
    <Section
      id="two-factor"
      title="Two-factor login"
      description="After your password, you enter a code from an authenticator app on your phone."
    >
      {offer ? (
        <SetUp {...offer} replaces={factor !== undefined} />
      ) : factor ? (
        <FactorOn {...factor} />
      ) : (
        <Form id="start" savesNothing>
          <p className="flex flex-wrap items-center gap-x-3 gap-y-1">
            <Badge>Off</Badge> Your password alone opens your account.
          </p>
          <PasswordField />
          <SubmitButton>Set up two-factor login</SubmitButton>
        </Form>
      )}
    </Section>
  );
}

function SetUp(props: NonNullable<Page["offer"]> & { replaces: boolean }) {
  const { address, picture, secret, recoveryCodes, replaces } = props;
  return (
    <>
      <Step number={1} title="Scan this with your authenticator app">
        <div className="flex flex-wrap items-center gap-x-6 gap-y-3">
          <img src={picture} alt="QR code of the key" className="size-52 rounded-xl border border-line" />
          <div className="min-w-48 flex-1 space-y-2 text-sm text-stone-600">
            <p>Or type this key into the app:</p>
            <code
              translate="no"
              className="block max-w-[20ch] select-all font-semibold text-base text-stone-900"
            >
              {secret}
            </code>
            <a href={address} data-stays className="link inline-block py-1">
              Open an app on this device
            </a>
          </div>
        </div>
      </Step>
      <Step number={2} title="Keep your recovery codes">
        <RecoveryCodes codes={recoveryCodes} />
      </Step>
      <Step number={3} title="Enter the code that the app shows">
        <Form id="confirm" savesNothing>
          <TextField
            name="code"
            label="Six-digit code"
            inputMode="numeric"
            autoComplete="one-time-code"
            hint={`This logs you out everywhere else.${replaces ? " Your former app and recovery codes stop working." : ""}`}
          />
          <div className="flex flex-wrap gap-3">
            <SubmitButton>{replaces ? "Use this app" : "Turn on"}</SubmitButton>
            <PostButton form="confirm" intent="cancel" look="quiet">
              Cancel
            </PostButton>
          </div>
        </Form>
      </Step>
    </>
  );
}

function Step({ number, title, children }: { number: number; title: string; children: ReactNode }) {
  return (
    <div className="space-y-3 border-line not-first:border-t not-first:pt-5">
      <h3 className="flex items-center gap-3 font-bold text-stone-900">
        <span className="grid size-7 shrink-0 place-items-center rounded-full bg-accent-100 text-sm">
          {number}
        </span>
        {title}
      </h3>
      {children}
    </div>
  );
}

function RecoveryCodes({ codes }: { codes: string[] }) {
  const file = `Playfair recovery codes. Each works once.\n\n${codes.join("\n")}\n`;
  return (
    <>
      <p className="text-sm text-stone-600">
        Each logs you in once if you lose your phone. Keep them somewhere else. They are not shown again.
      </p>
      <ul
        translate="no"
        aria-label="Recovery codes"
        className="grid gap-x-8 gap-y-1 rounded-xl bg-stone-100 p-4 font-mono text-stone-900 sm:grid-cols-2"
      >
        {codes.map((code) => (
          <li key={code}>{code}</li>
        ))}
      </ul>
      <ButtonAnchor
        href={`data:text/plain,${encodeURIComponent(file)}`}
        download="playfair-recovery-codes.txt"
        data-stays
        icon={Download}
        small
      >
        Download the codes
      </ButtonAnchor>
    </>
  );
}

export function NewCodes({ codes }: { codes: string[] }) {
  return (
    <Card title="Your new recovery codes" className="ring-2 ring-accent-200">
      <div role="status">
        <Notice tone="warning">Your former codes no longer work.</Notice>
      </div>
      <RecoveryCodes codes={codes} />
    </Card>
  );
}

function FactorOn({ codesLeft, requiredBy }: NonNullable<Page["factor"]>) {
  return (
    <>
      <p className="flex flex-wrap items-center gap-x-3 gap-y-1">
        <Badge tone="good">On</Badge> You have {counted(codesLeft, "recovery code")} left.
      </p>
      {codesLeft < 3 && <Notice tone="warning">Make new recovery codes before you need one.</Notice>}
      <Form id="change" savesNothing>
        <Folded title={requiredBy ? "New codes or a new phone" : "New codes, a new phone, or turn off"}>
          <FieldRow>
            <PasswordField />
            <TextField name="code" label="App code or recovery code" autoComplete="one-time-code" />
          </FieldRow>
          <div className="flex flex-wrap gap-3">
            {/* Enter presses the first, which changes nothing by itself. */}
            <PostButton form="change" intent="move" look="secondary">
              Move to a new phone
            </PostButton>
            <PostButton form="change" intent="renew" look="secondary">
              Make new recovery codes
            </PostButton>
            {!requiredBy && (
              <PostButton form="change" intent="off" look="secondary">
                Turn off
              </PostButton>
            )}
          </div>
          {requiredBy && <p className="text-sm text-stone-600">{requiredBy} requires it, so it stays on.</p>}
        </Folded>
      </Form>
    </>
  );
}

/** Open when its form has come back. */
function Folded({ title, children }: { title: string; children: ReactNode }) {
  return (
    <Fold title={title} open={useFormReply() !== undefined}>
      {children}
    </Fold>
  );
}

export function RequirementSection({ requirement, factor, company }: Page) {
  if (!requirement) return null;
  const { isOn, membersWithout } = requirement;
  return (
    <Section
      id="requirement"
      title="Require it of everyone"
      description={`Members then reach nothing of ${company} until they have set it up. API keys go on working.`}
    >
      <p className="flex flex-wrap items-center gap-x-3 gap-y-1">
        <Badge tone={isOn ? "good" : "neutral"}>{isOn ? "Required" : "Optional"}</Badge>
        {membersWithout === 0
          ? "Every member has it on."
          : `${counted(membersWithout, "member has", "members have")} not set it up.`}
      </p>
      {factor ? (
        <Form id="require" savesNothing>
          <Folded title={isOn ? "Make it optional" : "Require it"}>
            {!isOn && <input type="hidden" name="isOn" value="on" />}
            <PasswordField />
            <SubmitButton>{isOn ? "Stop requiring it" : "Require two-factor login"}</SubmitButton>
          </Folded>
        </Form>
      ) : (
        <p className="text-sm text-stone-600">To require it, turn on your own first.</p>
      )}
    </Section>
  );
}
