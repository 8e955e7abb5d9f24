// A door that someone has opened keeps its date and its game, so these fields offer no other.
import type { DoorDescription } from "~/domain/builder/calendar/describe-doors.server";
import { type FieldProps, type Option, SelectField, TextField } from "~/ui/fields";

type Props = FieldProps & { door: Pick<DoorDescription, "opened" | "gameId"> };

export function DoorDateField({ door, ...field }: Props) {
  return <TextField {...field} type="date" readOnly={door.opened > 0} />;
}

export function DoorGameField({ door, kinds, ...field }: Props & { kinds: Option[] }) {
  const options = kinds.filter(({ value }) => door.opened === 0 || value === door.gameId);
  return <SelectField {...field} options={options} />;
}
