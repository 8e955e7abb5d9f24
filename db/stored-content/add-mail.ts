/** The winner e-mail was not kept with a revision. */
export const addMail = (revision: object) => ({ ...revision, mail: null });
