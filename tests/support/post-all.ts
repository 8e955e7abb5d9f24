/** Posts a shop's messages in turn, and gives the statuses. */
export async function postAll(origin, messages) {
  const statuses = [];
  for (const { url, ...request } of messages)
    statuses.push((await fetch(origin + new URL(url).pathname, { method: "POST", ...request })).status);
  return statuses;
}
