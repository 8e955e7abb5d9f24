import { and, desc, eq, isNull } from "drizzle-orm";
import type { Context } from "~/domain/basics/context";
import { formatTime } from "~/domain/basics/places/time-zones";
import { found, Refused } from "~/domain/basics/problems";
import { type Actor, authorize } from "~/domain/companies/access/actor";
import { getCompany } from "~/domain/companies/accounts/account.server";
import { newId } from "~/platform/random";
import { transact } from "~db/connection";
import { type Draft, drafts } from "~db/schema";
import { reworded } from "./recipes.server";
import {
  type FormStep,
  furthestStep,
  languageOf,
  readStep,
  STEP_SCHEMAS,
  stepDefaults,
  type Typed,
} from "./steps.server";

const MAX_DRAFTS = 50;
const DRAFT_ID = /^[0-9a-z]{16}$/;

/** A draft is its author's alone. */
export function getDraft({ db }: Context, actor: Actor, id: string): Draft {
  const own = and(eq(drafts.id, id), eq(drafts.membershipId, actor.membershipId));
  const draft = found(db.select().from(drafts).where(own).get(), "draft");
  authorize(actor, "create-campaign");
  return draft;
}

export function blankDraft({ now, random }: Context, actor: Actor, id = newId(random)): Draft {
  authorize(actor, "create-campaign");
  return { id, membershipId: actor.membershipId, steps: {}, prizes: [], campaignId: null, updatedAt: now() };
}

/** The draft that the first step with this id has made, or a blank one. None if the id is no longer free. */
export function startedDraft(context: Context, actor: Actor, id: string): Draft | undefined {
  const blank = blankDraft(context, actor, id);
  const draft = context.db.select().from(drafts).where(eq(drafts.id, id)).get() ?? blank;
  return DRAFT_ID.test(id) && draft.membershipId === actor.membershipId && !draft.campaignId
    ? draft
    : undefined;
}

const draftFor = (context: Context, actor: Actor, posted: Typed): Draft =>
  blankDraft(context, actor, DRAFT_ID.exec(posted.draftId ?? "")?.[0]);

/** Throws what `startDraft` would, of the draft's id and of the fields, and stores nothing. */
export function checkStart(context: Context, actor: Actor, posted: Typed): void {
  const blank = draftFor(context, actor, posted);
  if (context.db.select().from(drafts).where(eq(drafts.id, blank.id)).get())
    getDraft(context, actor, blank.id);
  readStep(context, actor, { ...blank, steps: { start: posted } }, "start");
}

/** Makes a draft from a first step that passes its check, and returns its id. */
export const startDraft = (context: Context, actor: Actor, posted: Typed): string =>
  transact(context.db, () => {
    const draft = keepStart(context, actor, posted);
    readStep(context, actor, draft, "start");
    return draft.id;
  });

/** Makes a draft from a first step as it was typed. The form brings `draftId`, so that posting it twice makes one. */
export function keepStart(context: Context, actor: Actor, posted: Typed): Draft {
  const draft = draftFor(context, actor, posted);
  return transact(context.db, () => {
    if (unfinished(context, actor).filter((other) => other.id !== draft.id).length >= MAX_DRAFTS) {
      throw new Refused(`You have ${MAX_DRAFTS} unfinished drafts. Finish or discard one first.`);
    }
    context.db.insert(drafts).values(draft).onConflictDoNothing().run();
    return saveStep(context, actor, draft.id, "start", posted);
  });
}

export function listDrafts(context: Context, actor: Actor) {
  const { timeZone } = getCompany(context, actor);
  return unfinished(context, actor).map((draft) => ({
    id: draft.id,
    name: draft.steps.start?.name || "Untitled campaign",
    step: furthestStep(context, actor, draft),
    savedAt: formatTime(draft.updatedAt, timeZone),
  }));
}

/** Keeps a step's fields whether or not they pass its check. */
export function saveStep(context: Context, actor: Actor, id: string, step: FormStep, posted: Typed): Draft {
  return changeDraft(context, actor, id, (draft) => {
    // An untouched default is not stored, so that it follows a later change of client or language.
    // Step 1 is stored whole: its default dates move with the calendar.
    const defaults = step === "start" ? {} : stepDefaults(context, actor, draft, step);
    const typed: Typed = {};
    for (const name of Object.keys(STEP_SCHEMAS[step].shape)) {
      const value = posted[name] ?? "";
      if (value !== defaults[name]) typed[name] = value;
    }
    const saved = { ...draft, steps: { ...draft.steps, [step]: typed } };
    return step === "start" ? reworded(saved, languageOf(draft), languageOf(saved)) : { steps: saved.steps };
  });
}

export function discardDraft(context: Context, actor: Actor, id: string): void {
  context.db
    .delete(drafts)
    .where(eq(drafts.id, getDraft(context, actor, id).id))
    .run();
}

export function changeDraft(
  context: Context,
  actor: Actor,
  id: string,
  change: (draft: Draft) => Partial<Draft>,
): Draft {
  return transact(context.db, () => {
    const draft = getDraft(context, actor, id);
    if (draft.campaignId) throw new Refused("This draft has become a campaign. Make changes there.");
    const columns = { ...change(draft), updatedAt: context.now() };
    context.db.update(drafts).set(columns).where(eq(drafts.id, id)).run();
    return { ...draft, ...columns };
  });
}

function unfinished({ db }: Context, actor: Actor): Draft[] {
  return db
    .select()
    .from(drafts)
    .where(and(eq(drafts.membershipId, actor.membershipId), isNull(drafts.campaignId)))
    .orderBy(desc(drafts.updatedAt))
    .all();
}
