// What a form's post or an API call was answered with, for when it is sent again.
import { eq } from "drizzle-orm";
import { seal, unseal } from "~/platform/sealed";
import { answeredPosts } from "~db/schema";
import type { Context } from "./context";
import { isOutage } from "./outage.server";

type Redirect = { status: number; headers: [string, string][] };

export function earlierAnswer<Answer = Redirect>({ db, secret }: Context, id: string): Answer | undefined {
  const row = db.select().from(answeredPosts).where(eq(answeredPosts.id, id)).get();
  return row && unseal<Answer>(secret, id, row.reply);
}

/** Sealed, since it may hold a session's cookie or a new key. */
export function keepAnswer({ db, secret, now }: Context, id: string, answer: object): void {
  const reply = seal(secret, id, answer);
  db.insert(answeredPosts)
    .values({ id, reply, createdAt: now() })
    .onConflictDoUpdate({ target: answeredPosts.id, set: { reply } })
    .run();
}

/** The post has had its effect, so an outage must not fail it. */
export function rememberAnswer(context: Context, id: string, answer: Redirect): void {
  try {
    keepAnswer(context, id, answer);
  } catch (error) {
    if (!isOutage(context, error)) throw error;
  }
}

export function forgetAnswer({ db }: Context, id: string): void {
  db.delete(answeredPosts).where(eq(answeredPosts.id, id)).run();
}
