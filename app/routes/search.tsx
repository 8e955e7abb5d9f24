import type { LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import { loadSearch } from "~/screens/search/search.server";
import { SearchPage } from "~/screens/search/search-page";
import { pageTitle } from "~/ui/page-heading";
import { requireActor } from "~/web/session.server";

export const meta = pageTitle("Find");

export function loader(args: LoaderFunctionArgs) {
  return loadSearch(args.context, requireActor(args), new URL(args.request.url).searchParams);
}

export default function Search() {
  return <SearchPage {...useLoaderData<typeof loader>()} />;
}
