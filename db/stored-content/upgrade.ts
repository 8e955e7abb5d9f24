// JSON that outlives a release is stored with its version, and brought up to date when it is read.
// A step is as frozen as a migration: it knows the two shapes that it joins, and no code of today.
import { addBrandFields, addBrandFieldsToRevision } from "./add-brand-fields";
import { addFormChoices, addFormChoicesToRevision } from "./add-form-choices";
import { addHandover } from "./add-handover";
import { addMail } from "./add-mail";
import { addRounds } from "./add-rounds";
import { addSections } from "./add-sections";
import { addStartingTexts } from "./add-starting-texts";

/** For each kind, the step from version 1 to 2, from 2 to 3, and so on. */
const STEPS = {
  revision: [
    addStartingTexts,
    addBrandFieldsToRevision,
    addFormChoicesToRevision,
    addSections,
    addRounds,
    addHandover,
    addMail,
  ],
  "draft-steps": [],
  "draft-prizes": [],
  "custom-template": [addBrandFields, addSections],
  look: [addBrandFields],
  "lead-form": [addFormChoices],
  kit: [],
  sections: [],
  calendar: [],
  edits: [],
} satisfies Record<string, ((value: never) => unknown)[]>;

export type StoredKind = keyof typeof STEPS;
type Versioned = { version: number; value: unknown };

export const currentVersion = (kind: StoredKind): number => STEPS[kind].length + 1;

/** What was stored, in today's shape. Version 1 may stand bare, as 0.1.0 wrote it. */
export function upgrade(kind: StoredKind, stored: object): unknown {
  const { version, value } = "version" in stored ? (stored as Versioned) : { version: 1, value: stored };
  if (version > currentVersion(kind)) {
    throw new Error(`A ${kind} was written by a newer Playfair. Upgrade to open it.`);
  }
  return STEPS[kind].slice(version - 1).reduce((older, step) => step(older as never), value);
}
