// The parts of the proof book that are about the client's approval.
import type { Context } from "~/domain/basics/context";
import { longDate } from "~/domain/basics/languages/long-date";
import {
  answersToCompare,
  MAX_COMMENT,
  MAX_NAME,
  type SignOffState,
} from "~/domain/builder/changes/sign-off.server";
import { type Shown, wordChanges } from "~/domain/builder/changes/word-changes";
import type { Content } from "~/domain/campaigns/content";
import { currentContent, getRevision } from "~/domain/campaigns/revisions.server";
import type { Campaign, SignOff } from "~db/schema";
import { PROOF_WORDS } from "./words";

/** `content` is in the reader's language. */
type Props = { content: Content; signOff: SignOffState };

export function Standing({ content, signOff: { answer } }: Props) {
  const words = PROOF_WORDS[content.language];
  if (!answer) return <div className="verdict">{words.notApproved}</div>;
  const { verdict, name, comment, createdAt } = answer;
  return (
    <div className={`verdict ${verdict}`} role="status">
      {(verdict === "approved" ? words.approvedBy : words.changesBy)({
        name,
        date: longDate(content, createdAt),
      })}
      {comment && <p>{comment}</p>}
    </div>
  );
}

type Compared = { context: Context; campaign: Campaign; content: Content };

export function WhatDiffers({ signOff, ...compared }: Props & Compared) {
  return answersToCompare(compared.context, signOff).map((answer) => (
    <Since key={answer.id} {...compared} answer={answer} />
  ));
}

function Since({ context, campaign, content, answer }: Compared & { answer: SignOff }) {
  const { language } = content;
  const { verdict, name, comment, revisionId, createdAt } = answer;
  const words = PROOF_WORDS[language];
  const differences = wordChanges(
    getRevision(context, revisionId),
    currentContent(context, campaign),
    language,
  );
  if (differences.length === 0) return null;
  const heading = verdict === "approved" ? words.differs : words.changedSince;
  const side = (Tag: "del" | "ins", label: string, { text, picture }: Shown) =>
    (text || picture) && (
      <Tag>
        <b>{label}</b> {picture ? <img src={picture} alt={words.picture} /> : text}
      </Tag>
    );
  return (
    <section className="card">
      <h2>{heading({ name, date: longDate(content, createdAt) })}</h2>
      {verdict === "changes" && <blockquote>{comment}</blockquote>}
      <ul>
        {differences.map(({ part, label, was, is }) => (
          <li key={JSON.stringify([part, label, was, is])}>
            <p>
              <b>{part}</b> <span className="quiet">{label}</span>
            </p>
            <div className="sides">
              {side("del", words.was, was)}
              {side("ins", words.is, is)}
            </div>
          </li>
        ))}
      </ul>
    </section>
  );
}

export type Answering = {
  typed?: Record<string, string>;
  fault?: "noName" | "noComment" | "outdated" | "tooMany";
};

export function AnswerForm({
  content,
  revision,
  typed,
  fault,
}: Answering & { content: Content; revision: number | null }) {
  const words = PROOF_WORDS[content.language].answer;
  const marks = (own: Answering["fault"]) =>
    fault === own && { "aria-invalid": true, "aria-describedby": "fault" };
  return (
    <form id="answer" className="card" method="post" action="#answer">
      <h2>{words.title}</h2>
      <p className="quiet">{words.intro}</p>
      {fault && (
        <p id="fault" className="error" role="alert">
          {words[fault]}
        </p>
      )}
      <input type="hidden" name="revision" value={revision ?? ""} />
      {/* Enter in the name's field presses a form's first button, and must approve nothing. */}
      <button type="submit" disabled hidden />
      <div>
        <label htmlFor="name">{words.name}</label>
        <input
          id="name"
          name="name"
          autoComplete="name"
          maxLength={MAX_NAME}
          defaultValue={typed?.name}
          required
          {...marks("noName")}
        />
      </div>
      <div>
        <label htmlFor="comment">{words.comment}</label>
        <textarea
          id="comment"
          name="comment"
          rows={4}
          maxLength={MAX_COMMENT}
          defaultValue={typed?.comment}
          {...marks("noComment")}
        />
      </div>
      <div className="buttons">
        <button type="submit" name="verdict" value="approved" className="button main">
          {words.approve}
        </button>
        <button type="submit" name="verdict" value="changes" className="button">
          {words.askForChanges}
        </button>
      </div>
    </form>
  );
}
