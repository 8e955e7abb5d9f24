// Written with SQL, since the product's own operations would take minutes.

const HOUR = 3_600_000;

const upTo = (count) =>
  `with recursive n(i) as (select 1 union all select i + 1 from n where i < ${Math.round(count)})`;

/** `count` copies of the rows that match `where`. `changes` gives columns anew, and may use the copy's number `i`. */
function copyRows(db, table, where, count, changes) {
  const names = db.pragma(`table_info(${table})`).map(({ name }) => name);
  const values = names.map((name) => changes[name] ?? `${table}."${name}"`);
  db.exec(`${upTo(count)} insert into ${table} select ${values} from ${table} cross join n where ${where}`);
}

/** Copies with their revision, prizes and daily totals. Their ids and slugs are `prefix` and a number from 1. */
export function copyCampaign(db, id, prefix, count, { hasTotals = true } = {}) {
  const [copy, ofIt] = [`'${prefix}' || i`, `campaign_id = '${id}'`];
  const tokens = ["client", "report", "kiosk", "screen", "proof"].map((each) => [`${each}_token`, "null"]);
  db.transaction(() => {
    db.exec(`${upTo(count)} insert into slugs select ${copy} from n`);
    copyRows(db, "campaigns", `id = '${id}'`, count, {
      ...Object.fromEntries(tokens),
      ...{ id: copy, slug: copy, name: "name || ' ' || i" },
    });
    const isLive = `id = (select revision_id from campaigns where id = '${id}')`;
    copyRows(db, "revisions", isLive, count, { id: "null", campaign_id: copy });
    db.exec(`update campaigns set revision_id = (select id from revisions where campaign_id = campaigns.id)
      where id like '${prefix}%'`);
    copyRows(db, "prizes", ofIt, count, { id: `id || ${copy}`, campaign_id: copy, awarded: "0" });
    if (hasTotals) copyRows(db, "daily_totals", ofIt, count, { campaign_id: copy });
  })();
}

/** Each visit is a new visitor's, between 1:00 and 21:00 UTC of `day`. Of the totals, only visits and leads are kept. */
export function addBusyDay(db, id, day, { visits, leads }) {
  const at = (count) => `${day * 24 * HOUR + HOUR} + i * ${20 * HOUR} / ${Math.round(count)}`;
  const oneOf = (list, step) => `json('${JSON.stringify(list)}') ->> (i / ${step} % ${list.length})`;
  const names = [
    "Zoë Müller",
    "Ana Roth",
    "Émile Favre",
    "Luca Bianchi",
    "Ines Costa",
    "Tim Frei",
    "Ömer Kaya",
  ];
  const scattered = "(i * 2654435761 % 4294967296)";
  db.transaction(() =>
    db.exec(`
    ${upTo(visits)} insert into visits (campaign_id, at) select '${id}', ${at(visits)} from n;
    insert into daily_totals (campaign_id, dimension, value, day, count)
      values ('${id}', 'visits', '', ${day}, ${Math.round(visits)});
    ${upTo(visits)} insert into visitor_sessions
      (campaign_id, visitor, started_at, last_seen_at, starts, device, country, source)
      select '${id}', i, ${at(visits)}, ${at(visits)} + 9000, i % 3 = 0, ${oneOf(["mobile", "desktop", "tablet"], 1)},
        ${oneOf(["CH", "DE", "FR", "IT", "NL"], 3)}, ${oneOf(["direct", "qr"], 7)} from n;
    ${upTo(leads)} insert into plays (token, campaign_id, revision_id, language, turn, started_at, finished_at)
      select printf('${id}-%07d', i), '${id}', revision_id, 'en', 1, ${at(leads)}, ${at(leads)}
      from campaigns cross join n where id = '${id}';
    insert into leads (campaign_id, play_id, revision_id, name, email, person_hash, answers, ticket, day, created_at)
      select '${id}', i, revision_id, ${oneOf(names, 1)} || ' ' || ${scattered}, 'guest' || ${scattered} || '@bench.example',
        printf('%064d', i), '{}', printf('%032d', i), ${day}, started_at
      from (select id as i, * from plays where campaign_id = '${id}');`),
  )();
}
