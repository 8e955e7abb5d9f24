// What an integration can be told.

export const EVENTS = {
  "lead.created": "New lead",
  "lead.confirmed": "Entry confirmed",
  "lead.finished": "Game finished after the entry",
  "lead.returned": "Player came back",
  "lead.disqualified": "Entry disqualified",
  "lead.reinstated": "Disqualification undone",
  "consent.confirmed": "Marketing consent confirmed",
  "consent.withdrawn": "Marketing consent withdrawn",
  "opt_in.confirmed": "Own opt-in confirmed",
  "opt_in.withdrawn": "Own opt-in withdrawn",
  "award.won": "New winner",
  "award.redeemed": "Prize redeemed",
  "lead.erased": "Lead erased on request",
  "lead.expired": "Lead erased by retention",
  "prize.low_stock": "Low stock",
  "prize.sold_out": "Sold out",
  "suspects.decided": "Verdict on suspicious entries",
  "draw.done": "Draw done",
  "campaign.started": "Campaign started",
  "campaign.ended": "Campaign ended",
  "lead.existing": "Existing lead",
};

export type EventType = keyof typeof EVENTS;
