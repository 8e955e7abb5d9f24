import { wordAction } from "~/domain/operator/audit-log/word-action";
import { auditLog } from "~db/schema";

/** The whole audit log, oldest first, each row with the sentence that is shown for it. */
export const auditRows = ({ db }) =>
  db
    .select()
    .from(auditLog)
    .all()
    .map((row) => ({ ...row, text: wordAction({ db }, row) }));
