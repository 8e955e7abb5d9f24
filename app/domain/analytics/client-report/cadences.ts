export const CADENCES = {
  never: "Never",
  weekly: "Weekly, on Mondays",
  monthly: "Monthly, on the 1st",
  end: "After a campaign has ended",
};

export const MAX_RECIPIENTS = 10;
