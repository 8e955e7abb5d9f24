import { z } from "zod";
import { updateCompany } from "~/domain/campaigns/update-company.server";
import { getCompany, getMember, updateBasics } from "~/domain/companies/accounts/account.server";
import { basicsSchema, companySchema } from "~/domain/companies/accounts/account-schema";
import { closeAccount } from "~/domain/operator/close-account.server";
import { call, companyWith, withRight } from "../call";
import { COMPANY, givenCompany, writeCompany } from "../shapes/company";
import { BASICS, givenUser, writeUser } from "../shapes/member";
import { filled, namesOf, readFields, takenBy } from "../shapes/table";

export const accountCalls = [
  call({
    method: "get",
    path: "/account/general",
    summary: "Read the user and their company",
    onAnyPlan: true,
    on: withRight("view"),
    reply: z.object({ user: givenUser, company: givenCompany }),
    answer: (request) => ({
      user: writeUser(request.context, request.actor.membershipId, request.token),
      company: writeCompany(request),
    }),
  }),
  call({
    method: "put",
    path: "/account/general_update/user",
    summary: "Change the user. A new e-mail address or password needs current_password.",
    onAnyPlan: true,
    on: withRight("view"),
    body: takenBy(BASICS),
    carries: "files",
    names: namesOf(BASICS),
    reply: givenUser,
    async answer({ context, actor, token, body }) {
      const { picture, ...changes } = await readFields(BASICS, body, { context, actor, right: "view" });
      const form = basicsSchema.parse({ ...getMember(context, actor), ...changes, ...filled({ picture }) });
      await updateBasics(context, actor, form, token);
      return writeUser(context, actor.membershipId, token);
    },
  }),
  call({
    method: "put",
    path: "/account/general_update/company",
    summary: "Change the company's profile",
    onAnyPlan: true,
    on: withRight("manage-company"),
    body: takenBy(COMPANY),
    names: namesOf(COMPANY),
    reply: givenCompany,
    async answer(request) {
      const { context, actor, body } = request;
      const changes = await readFields(COMPANY, body, request);
      const before = getCompany(context, actor);
      updateCompany(context, actor, companySchema.parse({ ...before, company: before.name, ...changes }));
      return writeCompany(request);
    },
  }),
  call({
    method: "delete",
    path: "/company/:companyId",
    summary: "Close the account and delete all its data",
    onAnyPlan: true,
    on: companyWith("close-account"),
    body: z.object({ current_password: z.string() }),
    names: namesOf(BASICS),
    reply: z.null(),
    answer: ({ context, actor, body }) => closeAccount(context, actor, body.current_password),
  }),
];
