import type { ActionFunctionArgs, LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import { timeZoneNames } from "~/domain/basics/places/time-zones";
import { recipeChoices } from "~/domain/builder/wizard/choose-recipe.server";
import { clientOptions } from "~/domain/companies/clients/find-client.server";
import { StartStep } from "~/screens/wizard/start-step";
import { loadStep, submitStep } from "~/screens/wizard/step.server";

export function loader(args: LoaderFunctionArgs) {
  const { context, actor, draft, fields } = loadStep(args, "start");
  return {
    fields,
    clients: clientOptions(context, actor),
    zones: timeZoneNames(fields.timeZone || "UTC"),
    recipes: recipeChoices(context, actor, draft),
  };
}

export const action = (args: ActionFunctionArgs) => submitStep(args, "start");

export default function Start() {
  return <StartStep {...useLoaderData<typeof loader>()} />;
}
