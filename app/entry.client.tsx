import { RemixBrowser } from "@remix-run/react";
import { useEffect } from "react";
import { hydrateRoot } from "react-dom/client";
import { sendDataRequestsBy } from "~/remix/data-requests";
import { outliveMissingChunks } from "~/remix/missing-chunks";
import { beforeHydration } from "~/ui/before-hydration";
import { namingCompany } from "~/ui/drawn-for";
import { useEarlyInput } from "~/ui/early-input";
import { fetchPatiently } from "~/ui/stall";
import { outliveTranslation } from "~/ui/translated-text";

const serverAnswers = () => fetchPatiently((url) => fetch(url), "/healthz");

function Browser() {
  useEarlyInput();
  useEffect(() => outliveMissingChunks(serverAnswers), []);
  return <RemixBrowser />;
}

outliveTranslation();
sendDataRequestsBy((send, url, init) => fetchPatiently(send, url, namingCompany(init)));
// In one go and not in a transition, so that no key is pressed halfway through.
Promise.all(beforeHydration).then(() => hydrateRoot(document, <Browser />));
