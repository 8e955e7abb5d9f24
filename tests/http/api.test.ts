// Every call of the JSON API, with each reply checked against its OpenAPI document.
// The parts run as one file, so that the last test knows of all their calls.
import { expect, test } from "vitest";
import { answered, documented } from "../support/api";
import "./api/campaigns";
import "./api/games";
import "./api/account";
import "./api/mail-and-integrations";
import "./api/entries";
import "./api/prizes";

// Other files use the same client, and may have run in this process.
answered.clear();

test("the tests above have had a good reply from every call in the document", () => {
  expect([...answered].sort()).toEqual(documented().sort());
});
