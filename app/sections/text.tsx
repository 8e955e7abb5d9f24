import { renderHtml } from "~/domain/basics/text/rich-text.server";
import { defineKind, KIND_NAMES } from "./contract";
import { Picture } from "./picture";

export const text = defineKind({
  name: KIND_NAMES.text,
  summary: "Your story, a product or an event.",
  icon: "M3 6h8v12H3zM15 7h6M15 12h6M15 17h4",
  fields: {
    text: { type: "rich", label: "Text", max: 2000 },
    picture: {
      type: "image",
      label: "Picture",
      optional: true,
      hint: "It is cropped to 4:3 around its centre. PNG, JPEG, WebP or SVG, up to 25 MB.",
    },
    pictureText: {
      type: "line",
      label: "What the picture shows",
      max: 150,
      optional: true,
      hint: "For those who cannot see it.",
    },
  },
  draw: ({ text, picture, pictureText }) => (
    <>
      {/* biome-ignore lint/security/noDangerouslySetInnerHtml: Markdown rendered with raw HTML off */}
      <div dangerouslySetInnerHTML={{ __html: renderHtml(text) }} />
      {picture && (
        <Picture of={picture} alt={pictureText} sizes="(min-width:600px) 520px,90vw" upTo="wide.webp" />
      )}
    </>
  ),
});
