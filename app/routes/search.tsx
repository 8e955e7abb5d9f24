import type { LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import { hasManyCampaigns } from "~/domain/analytics/heavy-reads.server";
import { readAside } from "~/domain/basics/read-aside.server";
import { loadSearch } from "~/screens/search/search.server";
import { SearchPage } from "~/screens/search/search-page";
import { pageTitle } from "~/ui/page-heading";
import { requireActor } from "~/web/session.server";

export const meta = pageTitle("Find");

export function loader(args: LoaderFunctionArgs) {
  const [{ context, request }, actor] = [args, requireActor(args)];
  return readAside(context, hasManyCampaigns(context, actor), loadSearch, actor, new URL(request.url).search);
}

export default function Search() {
  return <SearchPage {...useLoaderData<typeof loader>()} />;
}
