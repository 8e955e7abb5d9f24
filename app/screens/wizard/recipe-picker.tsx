import { Lock } from "lucide-react";
import type { ReactNode } from "react";
import { pictureUrl } from "~/domain/basics/files/pictures";

export type RecipeChoice = {
  id: string;
  name: string;
  summary: string;
  art: string;
  isChosen: boolean;
  lock?: string;
};

/** Buttons of the first step's form, so that choosing keeps what was typed. The chosen one takes itself back. */
export function RecipePicker({ recipes, children }: { recipes: RecipeChoice[]; children?: ReactNode }) {
  const chosen = recipes.find(({ isChosen }) => isChosen);
  return (
    <details open={chosen !== undefined} className="text-sm">
      <summary className="link w-fit py-0.5">Start from a recipe{children && " or a file"}</summary>
      <div className="mt-2 flex flex-wrap gap-2">
        {recipes.map(({ id, name, summary, art, isChosen, lock }) => (
          <button
            key={id}
            type="submit"
            name="recipe"
            value={isChosen ? "none" : id}
            aria-pressed={isChosen}
            title={lock ?? summary}
            // biome-ignore lint/a11y/noAutofocus: the choice draws the form anew, and the focus has to follow
            autoFocus={isChosen}
            className="flex min-h-11 grow items-center justify-center gap-2 rounded-xl border border-stone-300 bg-white px-3 font-semibold text-sm text-stone-800 hover:border-stone-400 aria-pressed:border-accent-500 aria-pressed:bg-accent-50 aria-pressed:ring-1 aria-pressed:ring-accent-500"
          >
            <img src={pictureUrl(`art:${art}`, "small.webp")} alt="" className="size-6" />
            {name}
            {lock && <Lock aria-label="Not in your plan" size={14} className="text-accent-600" />}
          </button>
        ))}
      </div>
      {chosen && (
        <p className="mt-2 text-sm text-stone-600">
          {chosen.summary} Every step is filled in for you to check.
        </p>
      )}
      {children}
    </details>
  );
}
