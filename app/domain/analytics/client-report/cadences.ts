export const CADENCES = {
  never: "Never",
  weekly: "On Mondays, for the week before",
  monthly: "On the 1st, for the month before",
  end: "The day after a campaign has ended",
};

export const MAX_RECIPIENTS = 10;
