import { useRouteLoaderData } from "@remix-run/react";
import { createContext, useContext } from "react";
import { useDrawnFor } from "./drawn-for";

/** Around the forms whose saves can be kept pending: whether they are, or could be. */
export const SaveMode = createContext<"draft" | "live" | "pending">("draft");

/**
 * What every form that posts holds. `once` changes with each answer, and tells a post that is sent
 * again from a new one. `drawnFor` keeps the post from reaching another company.
 */
export function PostFields() {
  const root = useRouteLoaderData("root") as { once: string } | undefined;
  const drawnFor = useDrawnFor();
  const isPending = useContext(SaveMode) === "pending";
  return (
    <>
      {isPending && <input type="hidden" name="keep" value="pending" />}
      <input type="hidden" name="once" value={root?.once ?? ""} />
      {drawnFor && <input type="hidden" name="drawnFor" value={drawnFor} />}
    </>
  );
}
