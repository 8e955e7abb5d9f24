/** Every prize is a code for a till. */
export const addHandover = (revision: { prizes: object[] }) => ({
  ...revision,
  prizes: revision.prizes.map((prize) => ({ ...prize, handover: "till", shopUrl: "" })),
});
