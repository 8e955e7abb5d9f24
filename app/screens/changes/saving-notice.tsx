import { Link } from "@remix-run/react";
import { type ReactNode, useContext } from "react";
import { PostButton } from "~/ui/button";
import { Notice } from "~/ui/notice";
import { SaveMode } from "~/ui/post-fields";
import type { Saving } from "./changes.server";

/** Says what a save does, and gives the forms inside it the buttons and the field to match. */
export function SavingFrame({ saving, children }: { saving: Saving; children: ReactNode }) {
  const { id, mode, needsSignOff, due } = saving;
  return (
    <>
      {mode === "pending" && (
        <Notice tone="warning">
          <b>What you save here is kept pending{needsSignOff && " until the client has approved it"}.</b>{" "}
          {due ? `It is set to go live on ${due}.` : "Visitors see it once you put it live."}{" "}
          <Link to={`/campaigns/${id}/history`} className="link">
            Review the change
          </Link>
        </Notice>
      )}
      <SaveMode.Provider value={mode}>{children}</SaveMode.Provider>
    </>
  );
}

/** For what is saved by a button of its own, such as the order of sections. */
export function BeginPending() {
  if (useContext(SaveMode) !== "live") return null;
  return (
    <PostButton intent="begin-pending" look="secondary" small>
      Keep changes pending
    </PostButton>
  );
}
