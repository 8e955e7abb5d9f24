// What a call of the API is made of. The same definition checks its requests and documents it.
import type { z } from "zod";
import type { Context } from "~/domain/basics/context";
import { NotFound } from "~/domain/basics/problems";
import { getCampaign } from "~/domain/campaigns/get-campaign.server";
import { type Actor, authorize, type Right } from "~/domain/companies/access/actor";
import type { ReceivedFile } from "~/platform/spool";
import type { Names } from "./faults";

/** Whoever makes a request. `address` is for throttles. */
export type Stranger = { context: Context; address: string; params: Record<string, string> };
export type Caller = Stranger & { actor: Actor; token: string };

/** A sheet's `file` has all its bytes. */
type Input<Body, Query> = { body: Body; query: Query; file(): Promise<ReceivedFile> };

type Description<Body, Query> = {
  method: "get" | "post" | "put" | "delete";
  /** Below /api, with `:name` for a parameter. */
  path: string;
  summary: string;
  query?: z.ZodType<Query> & z.ZodObject;
  body?: z.ZodType<Body>;
  /** `files` may come as data URLs in a larger body. A `sheet` or a `zip` comes as a multipart form. */
  carries?: "files" | "sheet" | "zip";
  /** The API's names for the fields that the operations complain of. */
  names?: Names;
  /** The envelope's `body`. A `sheet` or a `zip` is a download, without an envelope. */
  reply: z.ZodType | "sheet" | "zip";
  /** What a list has in its envelope beside `body`. */
  beside?: z.ZodRawShape;
};

type OpenCall<Body = unknown> = Description<Body, unknown> & {
  isOpen: true;
  answer(request: Stranger & Input<Body, unknown>): unknown;
};

export type MemberCall<Target = unknown, Body = unknown, Query = unknown> = Description<Body, Query> & {
  isOpen?: false;
  /** A company can read its account, pay and leave on any plan. */
  onAnyPlan?: boolean;
  /** Finds what the call is about, and refuses before the body is read. */
  on(caller: Caller): Target;
  answer(request: Caller & Input<Body, Query>, target: Target): unknown;
  /** The reply to a repeat, if the first names a person and so may not be kept. */
  answerAgain?(caller: Caller): unknown;
};

export type Call = OpenCall | MemberCall;

export const call = <Target, Body, Query>(definition: MemberCall<Target, Body, Query>): Call => definition;

export const openCall = <Body>(definition: Omit<OpenCall<Body>, "isOpen">): Call => ({
  ...definition,
  isOpen: true,
});

/** One page of a list, with what the call names under `beside`. */
export class Listing {
  constructor(
    readonly body: unknown[],
    readonly beside: object,
  ) {}
}

export const withRight =
  (right: Right) =>
  ({ actor }: Caller): void =>
    authorize(actor, right);

export const campaignWith =
  (right: Right) =>
  ({ context, actor, params }: Caller) =>
    getCampaign(context, actor, params.campaignId ?? "", right);

export const companyWith =
  (right: Right) =>
  ({ actor, params }: Caller): void => {
    if (params.companyId !== actor.companyId) throw new NotFound("company");
    authorize(actor, right);
  };
