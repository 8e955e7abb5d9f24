import { type Picture, pictureUrl } from "~/domain/basics/files/pictures";

/** Whose paper this is. Their own logo stands for their name, as on the game's page. A drawing of ours does not. */
export function Owner({ logo, name }: { logo: Picture; name: string }) {
  const url = pictureUrl(logo, "small.webp");
  const isOwn = logo.startsWith("image:");
  return (
    <p className="owner">
      {url && <img src={url} alt={isOwn ? name : ""} />}
      {!isOwn && name}
    </p>
  );
}
