import { useLocation } from "@remix-run/react";
import { Monitor, Smartphone } from "lucide-react";
import { useEffect, useRef, useState } from "react";
import { SCREENS, screenName } from "~/domain/campaigns/screen-texts";
import type { Option } from "~/ui/fields";

function choicesOf(isWonByScore?: boolean) {
  const screens = Object.keys(SCREENS).map((id) => ({ id, name: screenName(id, isWonByScore) }));
  return [...screens.slice(0, 1), { id: "game", name: "Game" }, ...screens.slice(1)];
}

const DEVICES = [
  { id: "phone", name: "Phone", icon: Smartphone },
  { id: "desktop", name: "Desktop", icon: Monitor },
];

const DESKTOP_WIDTH = 1280;

type Props = {
  /** The address that shows a screen by its name. */
  action: string;
  /** When it changes, the frame loads again. */
  version: string;
  /** A second choice in the query, such as the language. */
  variants: { name: string; label: string; options: Option[]; initial?: string };
  isWonByScore?: boolean;
};

/**
 * Its controls load into the frame alone, and the device is switched in CSS, so even without
 * scripts nothing typed beside it is lost. With them, it follows the part that is being edited.
 */
export function PreviewPane({ action, version, variants, isWonByScore }: Props) {
  const [shown, setShown] = useState<{ name: string; variant?: string; at?: string }>();
  const stage = useRef<HTMLDivElement>(null);

  const { pathname } = useLocation();
  // biome-ignore lint/correctness/useExhaustiveDependencies: each tab brings its own parts
  useEffect(() => {
    const part = document.querySelector<HTMLElement>("[data-shows]")?.dataset;
    setShown((before) => ({
      name: part?.shows ?? before?.name ?? "start",
      variant: part?.lang,
      at: part?.at,
    }));
  }, [pathname]);

  useEffect(() => {
    const follow = ({ target }: FocusEvent): void => {
      const part = (target as HTMLElement).closest?.<HTMLElement>("[data-shows]")?.dataset;
      if (part?.shows)
        setShown((before) => ({
          name: part.shows ?? "start",
          variant: part.lang ?? before?.variant,
          at: part.at,
        }));
    };
    const fit = new ResizeObserver(([entry]) =>
      stage.current?.style.setProperty(
        "--zoom",
        String(Math.min(1, (entry?.contentRect.width ?? 0) / DESKTOP_WIDTH)),
      ),
    );
    if (stage.current) fit.observe(stage.current);
    document.addEventListener("focusin", follow);
    return () => {
      fit.disconnect();
      document.removeEventListener("focusin", follow);
    };
  }, []);

  const variant = shown?.variant ?? variants.initial;
  const src = `${action}?${new URLSearchParams({ name: shown?.name ?? "start", [variants.name]: variant ?? "" })}`;
  return (
    <section
      aria-label="Preview"
      className="group/pane min-w-0 overflow-hidden rounded-2xl border border-line bg-stone-200/70 lg:sticky lg:top-4"
    >
      <div className="flex flex-wrap items-center justify-between gap-2 border-line border-b bg-white p-2">
        <form action={action} target="preview" className="flex flex-wrap items-center gap-0.5">
          {choicesOf(isWonByScore).map(({ id, name }) => (
            <button
              key={id}
              type="submit"
              name="name"
              value={id}
              aria-pressed={shown && shown.name === id}
              onClick={(event) => {
                event.preventDefault();
                setShown({ variant: shown?.variant, name: id });
              }}
              className="min-h-9 rounded-lg px-2.5 font-semibold text-sm text-stone-700 hover:bg-stone-100 aria-pressed:bg-stone-900 aria-pressed:text-white"
            >
              {name}
            </button>
          ))}
          {variants.options.length > 1 && (
            <select
              name={variants.name}
              aria-label={variants.label}
              value={variant ?? variants.options[0]?.value}
              onChange={(event) =>
                setShown({ ...shown, name: shown?.name ?? "start", variant: event.currentTarget.value })
              }
              className="control ml-1 min-h-9 w-auto py-0 text-sm"
            >
              {variants.options.map(({ value, label }) => (
                <option key={value} value={value}>
                  {label}
                </option>
              ))}
            </select>
          )}
        </form>
        <div className="flex rounded-lg bg-stone-100 p-0.5">
          {DEVICES.map(({ id, name, icon: Icon }) => (
            <label
              key={id}
              title={name}
              className="relative grid h-8 w-10 place-items-center rounded-md text-stone-600 has-checked:bg-white has-checked:text-stone-900 has-checked:shadow-sm has-focus-visible:outline-2 has-focus-visible:outline-accent-600"
            >
              <input
                type="radio"
                name="device"
                value={id}
                aria-label={name}
                defaultChecked={id === "phone"}
                className="absolute inset-0 size-full cursor-pointer opacity-0"
              />
              <Icon aria-hidden size={17} />
            </label>
          ))}
        </div>
      </div>
      <div
        ref={stage}
        className="grid h-[min(48rem,100svh-7rem)] min-h-120 grid-cols-1 place-items-center overflow-auto p-3 [--zoom:.5] sm:p-5"
      >
        <div className="h-full w-94 max-w-full overflow-hidden rounded-3xl shadow-float ring-4 ring-stone-900 group-has-[[value=desktop]:checked]/pane:h-[calc(800px*var(--zoom))] group-has-[[value=desktop]:checked]/pane:w-[calc(1280px*var(--zoom))] group-has-[[value=desktop]:checked]/pane:rounded-lg">
          <iframe
            // A new frame each time keeps the preview out of the browser's history.
            key={`${version} ${src} ${shown?.at}`}
            // A fragment in the address would scroll the editor too.
            onLoad={({ currentTarget: { contentWindow: frame } }) => {
              const part = shown?.at && frame?.document.querySelector(shown.at);
              if (part) frame?.scrollBy(0, part.getBoundingClientRect().top - 24);
            }}
            name="preview"
            title="Preview of the campaign"
            src={src}
            className="size-full max-w-none origin-top-left bg-white group-has-[[value=desktop]:checked]/pane:h-200 group-has-[[value=desktop]:checked]/pane:w-320 group-has-[[value=desktop]:checked]/pane:scale-(--zoom)"
          />
        </div>
      </div>
    </section>
  );
}
