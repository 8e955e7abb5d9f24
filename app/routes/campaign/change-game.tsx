import type { ActionFunctionArgs, LoaderFunctionArgs } from "@remix-run/node";
import { Link, useLoaderData } from "@remix-run/react";
import { gameThumbnailUrl } from "~/domain/basics/files/pictures";
import { Refused } from "~/domain/basics/problems";
import { changeGame, foreseeGameChange, gameChangeSchema } from "~/domain/builder/change-game.server";
import { gameChoices } from "~/domain/builder/wizard/describe-draft.server";
import { CALENDAR, formatOf } from "~/domain/campaigns/calendar/doors";
import { ButtonLink, SubmitButton } from "~/ui/button";
import { Dialog, DialogButtons } from "~/ui/dialog";
import { Form } from "~/ui/form";
import { Notice } from "~/ui/notice";
import { pageTitle } from "~/ui/page-heading";
import { handleForm } from "~/web/form.server";
import { readPost } from "~/web/read-post.server";
import { requireCampaign } from "~/web/session.server";
import { redirectWithToast } from "~/web/toast.server";

export const meta = pageTitle("Change game");

const settingsOf = (id: string, format: string): string =>
  `/campaigns/${id}/${format === CALENDAR.id ? "doors" : "game-settings"}`;

export function loader(args: LoaderFunctionArgs) {
  const { context, actor, campaign } = requireCampaign(args, "edit");
  const games = gameChoices(context, actor).filter(({ id }) => id !== formatOf(campaign));
  const to = games.find(({ id }) => id === new URL(args.request.url).searchParams.get("to"));
  const page = { games, closeTo: settingsOf(campaign.id, formatOf(campaign)) };
  try {
    const chosen = to && { ...to, effects: foreseeGameChange(context, actor, campaign.id, to.id) };
    return { ...page, chosen: chosen ?? null, problem: null };
  } catch (error) {
    if (error instanceof Refused) return { ...page, chosen: null, problem: error.message };
    throw error;
  }
}

export async function action(args: ActionFunctionArgs) {
  const { context, actor, campaign } = requireCampaign(args, "edit");
  return handleForm(await readPost(args.request), gameChangeSchema, ({ gameId }) => {
    changeGame(context, actor, campaign.id, gameId);
    return redirectWithToast(settingsOf(campaign.id, gameId), "Game changed");
  });
}

export default function ChangeGame() {
  const { games, chosen, problem, closeTo } = useLoaderData<typeof loader>();
  return (
    <Dialog title={chosen ? `Change to ${chosen.name}?` : "Change game"} closeTo={closeTo}>
      {problem && <Notice tone="error">{problem}</Notice>}
      {chosen ? (
        <Form id="change-game" savesNothing>
          <input type="hidden" name="gameId" value={chosen.id} />
          <ul className="wrap-anywhere list-disc space-y-1.5 pl-5">
            {[...new Set(chosen.effects)].map((effect) => (
              <li key={effect}>{effect}</li>
            ))}
          </ul>
          <Notice tone="warning">
            This cannot be undone. The prizes, the look and your other texts stay: check whether a text speaks
            of the old game.
          </Notice>
          <DialogButtons closeTo={closeTo}>
            <ButtonLink to=".">Another game</ButtonLink>
            <SubmitButton>Change game</SubmitButton>
          </DialogButtons>
        </Form>
      ) : (
        <ul className="grid grid-cols-1 gap-3 sm:grid-cols-2">
          {games.map(({ id, name, summary, lock }) => (
            <li key={id}>
              <Link
                to={`?to=${id}`}
                className="flex h-full gap-3 rounded-xl border border-stone-300 p-3 hover:border-accent-500 hover:bg-accent-50"
              >
                <img src={gameThumbnailUrl(id)} alt="" className="size-14 shrink-0 rounded-lg" />
                <span className="min-w-0 text-sm text-stone-600">
                  <span className="block font-bold text-base text-stone-900">{name}</span>
                  {lock ?? summary}
                </span>
              </Link>
            </li>
          ))}
        </ul>
      )}
    </Dialog>
  );
}
