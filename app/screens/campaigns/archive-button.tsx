import { useLocation } from "@remix-run/react";
import { Archive, ArchiveRestore } from "lucide-react";
import type { ComponentProps } from "react";
import { canBeArchived, type Status } from "~/domain/campaigns/status";
import { PostButton } from "~/ui/button";

type Props = { campaign: { id: string; name: string; status: Status; isArchived: boolean } } & Pick<
  ComponentProps<typeof PostButton>,
  "small" | "className"
>;

/** Nothing for a campaign that cannot be archived. */
export function ArchiveButton({ campaign: { id, name, status, isArchived }, ...looks }: Props) {
  const { pathname, search } = useLocation();
  if (!isArchived && !canBeArchived(status)) return null;
  const label = isArchived ? "Unarchive" : "Archive";
  return (
    <PostButton
      action={`/campaigns/${id}/archive${pathname === "/campaigns" ? search : ""}`}
      intent={label.toLowerCase()}
      icon={isArchived ? ArchiveRestore : Archive}
      look="quiet"
      aria-label={`${label} ${name}`}
      {...looks}
    >
      {label}
    </PostButton>
  );
}
