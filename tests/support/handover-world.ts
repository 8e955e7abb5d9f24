import { text } from "node:stream/consumers";
import { writeSheet } from "~/domain/basics/sheets/write-sheet.server";
import { winnerPagePath } from "~/domain/prizes/awards/award-links";
import { campaignWithMail } from "./mail-world";
import { prize } from "./seed";
import { enterAndSpin } from "./visitor";

export const ADDRESS = {
  ship_name: "Zoë Müller",
  ship_street: "=Seeweg 7",
  ship_postcode: "8001",
  ship_city: "Zürich",
  ship_country: "CH",
};

export async function worldWith(terms, details = {}) {
  const world = await campaignWithMail({ prizes: [prize(terms)], ...details });
  const { context, owner, campaign, rows, url } = world;
  const awards = () => rows("select * from awards order by id");
  const pageOf = (award, withKey) => url + winnerPagePath(context, award, withKey);
  return {
    ...world,
    on: [context, owner, campaign.id],
    prizeId: rows("select id from prizes")[0].id,
    awards,
    pageOf,
    async win(email = "ana@example.com") {
      const { url: play } = await enterAndSpin(url, email);
      const award = awards().at(-1);
      return { play, award, page: pageOf(award) };
    },
    subjectsFor: (email = "ana@example.com") => world.smtp.to(email).map(({ subject }) => subject),
  };
}

export const csvOf = (sheet) => text(writeSheet(sheet, "csv").chunks);
