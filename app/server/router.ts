import { TrieRouter } from "hono/router/trie-router";
import { perTurn } from "~/platform/per-turn";

/** Hono would first try a router that cannot take our paths. In a rush, all ask for one page, which is looked up once. */
export class Router<Handler> extends TrieRouter<Handler> {
  #matchGet = perTurn((path) => super.match("GET", path));

  override match(method: string, path: string) {
    return method === "GET" ? this.#matchGet(path) : super.match(method, path);
  }
}
