import type { LoaderFunctionArgs } from "@remix-run/node";
import { getCalendar, getDoor } from "~/domain/builder/calendar/change-calendar.server";
import { doorNumber } from "~/domain/campaigns/calendar/doors";
import type { Right } from "~/domain/companies/access/actor";
import type { Post } from "~/web/read-post.server";
import { requireCampaign } from "~/web/session.server";

export function requireCalendar(args: LoaderFunctionArgs, right: Right) {
  const { context, actor, campaign } = requireCampaign(args, right);
  const doorsUrl = `/campaigns/${campaign.id}/doors`;
  return { context, actor, campaign: getCalendar(context, actor, campaign.id, right), doorsUrl };
}

export function requireDoor(args: LoaderFunctionArgs, right: Right) {
  const found = requireCalendar(args, right);
  const door = getDoor(found.campaign, args.params.doorId);
  return { ...found, door, number: doorNumber(found.campaign.calendar, door.id) };
}

/** Where the `GoOn` that was pressed leads. */
export const placeToGo = ({ fields }: Post): string | undefined =>
  /^(doors|prizes)\/[\w/?=-]+$/.exec(fields.get("go") ?? "")?.[0];
