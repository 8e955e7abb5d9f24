/** No calendar, and prizes that are on offer throughout. */
export const addRounds = (revision: { prizes: object[] }) => ({
  ...revision,
  calendar: null,
  prizes: revision.prizes.map((prize) => ({
    ...prize,
    roundId: null,
    availableFrom: null,
    availableUntil: null,
    leastPlays: null,
  })),
});
