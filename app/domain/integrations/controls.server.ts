// The rows of the Integrations tab and their buttons, for connections and Google's stream alike.

import type { Context } from "~/domain/basics/context";
import type { Actor } from "~/domain/companies/access/actor";
import {
  googleRow,
  removeStream,
  STREAM_ROW,
  saveStream,
  stopTag,
  testStream,
} from "./google/streams.server";
import type { IntegrationRow } from "./list-integrations.server";
import { listIntegrations } from "./list-integrations.server";
import {
  pauseIntegration,
  removeIntegration,
  resumeIntegration,
  testIntegration,
} from "./manage-integration.server";
import { shopOf } from "./shops/call-shop.server";

type On = [context: Context, actor: Actor, campaignId: string];

/** Each but `remove` resolves to what the member is told. */
type Controls = Record<"test" | "pause" | "resume", (...on: On) => Promise<string>> & {
  remove(...on: On): void;
};

export function listRows(...on: On): IntegrationRow[] {
  const google = googleRow(...on);
  return [...listIntegrations(...on), ...(google ? [google] : [])];
}

const streamControls: Controls = {
  test: testStream,
  async pause(...on) {
    stopTag(...on);
    return "Google's tag is off";
  },
  async resume(...on) {
    await saveStream(...on, { hasTag: true });
    return "Google's tag is on. Name it in your privacy policy.";
  },
  remove: removeStream,
};

export function controlsOf(id: string): Controls {
  if (id === STREAM_ROW) return streamControls;
  return {
    test: (...on) => testIntegration(...on, id),
    async pause(...on) {
      pauseIntegration(...on, id);
      if (shopOf(on[0], id)) return "Integration paused. The shop makes no codes until you resume it.";
      return "Integration paused. New events wait until you resume it.";
    },
    async resume(...on) {
      resumeIntegration(...on, id);
      return "Integration resumed";
    },
    remove: (...on) => removeIntegration(...on, id),
  };
}
