import { z } from "zod";
import { idsOf } from "~/domain/basics/ids-of";
import { decideGroup, releaseEntry } from "~/domain/plays/fair-play/decide.server";
import {
  type DescribedGroup,
  describeGroup,
  entriesOfGroup,
  getSuspectGroup,
  listSuspectGroups,
} from "~/domain/plays/fair-play/list-suspects.server";
import { SIGN_NAMES } from "~/domain/plays/fair-play/signs";
import { type Caller, call, campaignWith, Listing } from "../call";
import { instant, iso } from "../shapes/dates";

const PATH = "/campaign/:campaignId/suspicious_groups";

const verdict = z.enum(["none", "released", "disqualified"]);
const paged = {
  query: z.object({ page: z.coerce.number().int().min(1).default(1) }),
  beside: { pages: z.int() },
};

const givenGroup = z
  .object({
    id: z.int(),
    kind: z.enum(["network", "pattern", "disposable", "timing"]).describe("What its entries share."),
    reasons: z.array(z.enum(idsOf(SIGN_NAMES))),
    verdict,
    entries: z.int(),
    unsettled: z.int().describe("Entries that the verdict has yet to reach."),
    awards: z.record(z.string(), z.int()).describe("How many have each status."),
    unreserved_wins: z.int(),
    spent_codes: z
      .int()
      .describe("Codes from a file that revoked winners could see. They are not given again."),
    first_at: instant,
    last_at: instant,
    decided_at: instant.nullable(),
  })
  .meta({ id: "SuspiciousGroup" });

const givenEntry = z.object({
  id: z.int(),
  lead: z.object({ id: z.int(), name: z.string().nullable(), email: z.string().nullable() }),
  score: z.int().nullable(),
  prize: z.string().nullable(),
  entered_at: instant,
});

const writeGroup = ({ id, kind, verdict, entries, unsettled, ...group }: DescribedGroup) => ({
  ...{ id, kind, verdict, entries, unsettled },
  reasons: group.signs,
  awards: group.wins,
  unreserved_wins: group.unreserved,
  spent_codes: group.spentCodes,
  first_at: iso(group.from),
  last_at: iso(group.until),
  decided_at: iso(group.decidedAt),
});

const groupWith =
  (right: "view" | "edit") =>
  ({ context, actor, params }: Caller) =>
    getSuspectGroup(context, actor, params.campaignId ?? "", Number(params.suspectId), right);

const groupNow = (caller: Caller) => writeGroup(describeGroup(caller.context, groupWith("view")(caller)));

export const suspectCalls = [
  call({
    method: "get",
    path: PATH,
    summary: "List the groups of suspicious entries, those without a verdict first",
    on: campaignWith("view"),
    ...paged,
    reply: z.array(givenGroup),
    answer({ context, actor, query }, { id }) {
      const { groups, page } = listSuspectGroups(context, actor, id, query.page);
      return new Listing(query.page > page.last ? [] : groups.map(writeGroup), { pages: page.last });
    },
  }),
  call({
    method: "put",
    path: `${PATH}/:suspectId`,
    summary: "Release or disqualify a group, or undo that with the verdict none",
    on: groupWith("edit"),
    body: z.object({ verdict }),
    reply: givenGroup,
    async answer(request, { campaignId, id }) {
      await decideGroup(request.context, request.actor, campaignId, id, request.body.verdict);
      return groupNow(request);
    },
  }),
  call({
    method: "get",
    path: `${PATH}/:suspectId/entries`,
    summary: "List a group's entries",
    on: groupWith("view"),
    ...paged,
    reply: z.array(givenEntry),
    answer({ context, actor, query }, group) {
      const { rows, page } = entriesOfGroup(context, actor, group, query.page);
      const entries = rows.map(({ leadId, name, email, enteredAt, ...entry }) => ({
        ...entry,
        lead: { id: leadId, name, email },
        entered_at: iso(enteredAt),
      }));
      return new Listing(query.page > page.last ? [] : entries, { pages: page.last });
    },
  }),
  call({
    method: "post",
    path: `${PATH}/:suspectId/entries/:entryId/release`,
    summary: "Release one entry, and take it out of its group",
    on: groupWith("edit"),
    reply: givenGroup,
    answer(request, { campaignId, id }) {
      releaseEntry(request.context, request.actor, campaignId, id, Number(request.params.entryId));
      return groupNow(request);
    },
  }),
];
