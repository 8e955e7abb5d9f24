import { NavLink } from "@remix-run/react";
import type { ReactNode } from "react";
import { useIsFromServer } from "~/ui/use-is-from-server";

type Props = { to: string; className: string; savesStep?: boolean; children: ReactNode };

/** Without scripts nothing can ask before a wizard's step is left, so there the way out saves it. */
export function HeaderLink({ to, savesStep, ...rest }: Props) {
  const isButton = useIsFromServer() && savesStep;
  return isButton ? (
    <button type="submit" form="step" name="go" value={to} {...rest} />
  ) : (
    <NavLink to={to} {...rest} />
  );
}
