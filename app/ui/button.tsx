import { Form, Link, type LinkProps, useActionData, useLocation, useNavigation } from "@remix-run/react";
import { clsx } from "clsx";
import { LoaderCircle, type LucideIcon } from "lucide-react";
import { type ComponentProps, type ReactNode, useState } from "react";
import { PostFields } from "./post-fields";
import { useStall } from "./stall";

type Dress = {
  look?: "primary" | "secondary" | "quiet" | "danger";
  small?: boolean;
  icon?: LucideIcon;
  className?: string;
  children?: ReactNode;
};

const LOOKS = {
  primary: "bg-accent-600 text-white shadow-sm hover:bg-accent-700",
  secondary: "border border-stone-300 bg-white text-stone-800 hover:border-stone-400 hover:bg-stone-50",
  quiet: "text-stone-700 hover:bg-stone-200/60",
  danger: "bg-red-700 text-white hover:bg-red-800",
};

/** Splits a button's looks from the props of whichever element carries them. */
function dress<Props extends Dress>({
  look = "secondary",
  small,
  icon: Icon,
  className,
  children,
  ...rest
}: Props) {
  return {
    ...rest,
    className: clsx(
      "inline-flex shrink-0 items-center justify-center gap-2 rounded-lg font-semibold transition-colors disabled:opacity-50",
      small ? "min-h-9 px-3 text-sm" : "min-h-11 px-4.5",
      LOOKS[look],
      className,
    ),
    children: (
      <>
        {Icon && (
          <Icon
            aria-hidden
            size={small ? 16 : 18}
            className={clsx("shrink-0", Icon === LoaderCircle && "animate-spin")}
          />
        )}
        {children}
      </>
    ),
  };
}

export function Button(props: Dress & ComponentProps<"button">) {
  return <button type="button" {...dress(props)} />;
}

/** Enter presses a form's first submit button. This unseen one comes before any that does more than save. */
export function EnterButton({ form }: { form?: string }) {
  return <button type="submit" form={form} tabIndex={-1} aria-hidden className="sr-only" />;
}

export function ButtonLink(props: Dress & Omit<LinkProps, "children">) {
  return <Link {...dress(props)} />;
}

/** For what Remix does not route: downloads, and the pages that visitors see. */
export function ButtonAnchor(props: Dress & ComponentProps<"a">) {
  return <a {...dress(props)} />;
}

/** Shows that it is at work from its press until the answer or the next page is there. */
export function SubmitButton({ icon, ...props }: Dress & ComponentProps<"button">) {
  const navigation = useNavigation();
  const [press, setPress] = useState<{ key: string; reply: unknown }>();
  const reply = useActionData();
  const { key } = useLocation();
  // A refused form shows its errors while the page is still reloading, and may be sent again at once.
  const isAnswered = reply !== undefined && reply !== press?.reply;
  const isStalled = useStall() !== undefined;
  const isPending = !isStalled && press?.key === key && navigation.formMethod === "POST" && !isAnswered;
  return (
    <Button
      type="submit"
      look="primary"
      icon={isPending ? LoaderCircle : icon}
      aria-busy={isPending || undefined}
      // A second press would cancel the first post's reply, but not its effect.
      onClick={(event) => (isPending ? event.preventDefault() : setPress({ key, reply }))}
      {...props}
    />
  );
}

type PostProps = Dress & { action?: string; intent: string; form?: string; disabled?: boolean };

/** A button that is a form of its own, unless `form` names one that it is to send along. */
export function PostButton({ action, intent, ...props }: PostProps) {
  if (props.form) return <SubmitButton name="intent" value={intent} {...props} />;
  return (
    <Form method="post" action={action} className="contents" preventScrollReset>
      <input type="hidden" name="intent" value={intent} />
      <PostFields />
      <SubmitButton {...props} />
    </Form>
  );
}
