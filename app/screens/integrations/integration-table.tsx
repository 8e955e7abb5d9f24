import { FlaskConical, Pause, Pencil, Play, ScrollText, Trash2 } from "lucide-react";
import { CATEGORIES, isShop, PROVIDERS, takesKeys } from "~/domain/integrations/catalog";
import type { Health, IntegrationRow } from "~/domain/integrations/list-integrations.server";
import { Badge, type Tone } from "~/ui/badge";
import { ButtonLink, PostButton } from "~/ui/button";
import { type Column, Table } from "~/ui/table";
import { ProviderMark } from "./provider-mark";

const HEALTH: Record<Health, [Tone, string]> = {
  running: ["good", "Running"],
  failing: ["bad", "Failing"],
  unfinished: ["waiting", "Needs setting up"],
  preparing: ["waiting", "Preparing"],
  paused: ["neutral", "Paused"],
  stopped: ["bad", "Stopped"],
};

export function HealthBadge({ health }: { health: Health }) {
  const [tone, label] = HEALTH[health];
  return <Badge tone={tone}>{label}</Badge>;
}

const COLUMNS: Column<IntegrationRow>[] = [
  {
    header: "Type",
    kind: "main",
    cell: ({ provider, name, detail }) => (
      <div className="flex items-center gap-3 md:min-w-52">
        <ProviderMark {...PROVIDERS[provider].mark} />
        <div className="min-w-0">
          <p className="font-semibold text-stone-900">{name}</p>
          <p className="text-sm text-stone-600">
            {name === PROVIDERS[provider].name
              ? CATEGORIES[PROVIDERS[provider].category].name
              : PROVIDERS[provider].name}{" "}
            · {detail}
          </p>
        </div>
      </div>
    ),
  },
  {
    header: "Status",
    cell: ({ health, waiting, failed }) => (
      <>
        <HealthBadge health={health} />
        {waiting > 0 && <p className="mt-1 text-sm text-stone-600">{waiting.toLocaleString("en")} waiting</p>}
        {failed > 0 && <p className="mt-1 text-red-700 text-sm">{failed.toLocaleString("en")} failed</p>}
      </>
    ),
  },
  {
    header: "Last delivery",
    cell: ({ lastDelivery, provider }) => (
      <span className="whitespace-nowrap text-sm">
        {lastDelivery && isShop(provider) && <span className="block text-stone-600">Orders last read</span>}
        {lastDelivery ?? <span className="text-stone-600">None yet</span>}
      </span>
    ),
  },
  {
    header: "Last error",
    cell: ({ lastError, health }) =>
      lastError ? (
        <div className="max-w-72 text-sm">
          <p className={health === "running" ? undefined : "text-red-800"}>{lastError.text}</p>
          <p className="text-stone-600">{lastError.at}</p>
        </div>
      ) : (
        <span className="text-sm text-stone-600">None</span>
      ),
  },
];

export function IntegrationTable({ rows, canEdit }: { rows: IntegrationRow[]; canEdit: boolean }) {
  const actions: Column<IntegrationRow> = {
    header: "Actions",
    kind: "actions",
    cell: (row) => <Actions row={row} canEdit={canEdit} />,
  };
  return <Table label="Integrations" columns={[...COLUMNS, actions]} rows={rows} />;
}

function Actions({
  row: { id, provider, name, isOn, mayDirect, health },
  canEdit,
}: {
  row: IntegrationRow;
  canEdit: boolean;
}) {
  const quiet = (label: string) =>
    ({ look: "quiet", small: true, "aria-label": `${label}: ${name}`, children: label }) as const;
  return (
    <div className="flex flex-wrap md:w-28 lg:w-48 xl:w-auto xl:flex-nowrap">
      {canEdit && <PostButton intent={`test ${id}`} icon={FlaskConical} {...quiet("Test")} />}
      {canEdit && isOn && <PostButton intent={`pause ${id}`} icon={Pause} {...quiet("Pause")} />}
      {mayDirect && !isOn && <PostButton intent={`resume ${id}`} icon={Play} {...quiet("Resume")} />}
      {takesKeys(provider) && !isShop(provider) && (
        <ButtonLink to={`${id}/log`} preventScrollReset icon={ScrollText} {...quiet("Log")} />
      )}
      {mayDirect && (
        <ButtonLink
          to={id}
          preventScrollReset
          icon={Pencil}
          {...quiet(health === "unfinished" ? "Set up" : "Edit")}
        />
      )}
      {canEdit && <ButtonLink to={`${id}/remove`} preventScrollReset icon={Trash2} {...quiet("Remove")} />}
    </div>
  );
}
