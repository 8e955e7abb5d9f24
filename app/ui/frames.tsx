import { clsx } from "clsx";

/** With the id of a kit's owner, it is shown in that kit, and only to those who are logged in. */
export const showcaseUrl = (templateId: string, gameId: string, kitOwnerId?: string): string =>
  `${kitOwnerId ? `/preview/kit/${kitOwnerId}` : "/try"}/${templateId}/${gameId}`;

/** A real page at a quarter of its size, or a sixth in a narrow place, to look at and not to touch. */
export function Thumbnail({ src, title, className }: { src: string; title: string; className?: string }) {
  return (
    // React 18 passes `inert` on only as a string.
    <div
      className={clsx("@container relative aspect-4/3 overflow-hidden bg-stone-200", className)}
      {...{ inert: "" }}
    >
      <iframe
        src={src}
        title={title}
        loading="lazy"
        className="absolute @max-3xs:size-[625%] size-[400%] origin-top-left @max-3xs:scale-16 scale-25"
      />
    </div>
  );
}

/** A page that can be played, as wide as on a small phone. */
export function PhoneFrame({ src, title, className }: { src: string; title: string; className?: string }) {
  return (
    <div
      className={clsx(
        "mx-auto h-150 w-76 max-w-full overflow-hidden rounded-[2.25rem] border-8 border-stone-900 bg-stone-900 shadow-float",
        className,
      )}
    >
      <iframe src={src} title={title} loading="lazy" className="size-[125%] origin-top-left scale-80" />
    </div>
  );
}
