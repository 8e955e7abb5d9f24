import { notSent, type Provider } from "~/domain/integrations/providers/provider";

type Own<Key extends string> = Required<Pick<Provider<Key>, "keyField" | "describeKeys" | "check" | "shop">>;

/** A shop is told of no event. Two jobs of its own ask it for codes and for orders. */
export const shopProvider = <Key extends string>(own: Own<Key>): Provider<Key> => ({
  ...own,
  startingOptions: { events: [] },
  send: async () => notSent("A shop takes no events."),
});
