import { pictureUrl } from "~/domain/basics/files/pictures";
import { exactColors } from "~/domain/campaigns/brand/exact-colors";
import { isPlain } from "~/domain/campaigns/choices";
import type { PageBasis } from "./page-basis";
import { paletteOf } from "./palette";

/** A page that may be shared: where it is, and what link previews say if not the campaign's own. */
export type Shareable = { path: string; title?: string; text?: string; picture?: string };

export type MetadataProps = { title?: string; shareable?: Shareable };

export function Metadata({ basis, title, shareable }: MetadataProps & { basis: PageBasis }) {
  const { name, social, brand, look } = basis.content;
  const dot = `<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 2 2'><circle cx='1' cy='1' r='1' fill='%23${brand.primaryColor.slice(1)}'/></svg>`;
  return (
    <>
      <title>{title ? `${title} · ${name}` : social.seoTitle || name}</title>
      <meta
        name="theme-color"
        content={
          isPlain(basis.content) ? exactColors({ ...brand, ...look }).pageColor : paletteOf(brand).deep
        }
      />
      <link rel="icon" href={pictureUrl(look.favicon, "icon.png") ?? `data:image/svg+xml,${dot}`} />
      {shareable && !basis.isPreview && !basis.isKiosk ? (
        <OpenGraph basis={basis} page={shareable} />
      ) : (
        <meta name="robots" content="noindex" />
      )}
    </>
  );
}

function OpenGraph({ basis, page }: { basis: PageBasis; page: Shareable }) {
  const { name, description, screens, social, brand, look, sponsor } = basis.content;
  const prizes = basis.content.prizes.filter((prize) => prize.isAvailable && prize.roundId === null);
  const { words } = basis;
  const prizeNames = prizes.slice(0, 5).map((prize) => prize.name);
  const offer =
    prizes.length > 0 ? words.labelled({ label: words.prizes, value: prizeNames.join(", ") }) : sponsor;
  const summary = page.text || social.seoDescription || screens.startText || description || offer;
  const visual = isPlain(basis.content) ? look.visual : "";
  const image = [page.picture, social.seoImage, visual, brand.logo, prizes[0]?.image]
    .map((picture) => pictureUrl(picture ?? "", "share.jpg"))
    .find(Boolean);
  const url = basis.publicUrl + page.path;
  return (
    <>
      <meta name="description" content={summary} />
      <link rel="canonical" href={url} />
      <meta property="og:type" content="website" />
      <meta property="og:url" content={url} />
      <meta property="og:site_name" content={sponsor} />
      <meta property="og:title" content={page.title || social.seoTitle || name} />
      <meta property="og:description" content={summary} />
      {image && <meta property="og:image" content={basis.publicUrl + image} />}
      <meta
        name="twitter:card"
        content={(social.seoImage || visual) && !page.picture ? "summary_large_image" : "summary"}
      />
    </>
  );
}
