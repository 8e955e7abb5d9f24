/** @type {import("@remix-run/dev").VitePluginConfig} */
export default {
  future: {
    v3_routeConfig: true,
    v3_fetcherPersist: true,
    v3_relativeSplatPath: true,
    v3_throwAbortReason: true,
    // `withoutUnusedRemix` leaves the next two out of the browser's script.
    // Single fetch depends on a turbo-stream version with a published flaw.
    v3_singleFetch: false,
    // Route discovery costs a round trip before each navigation.
    v3_lazyRouteDiscovery: false,
  },
};
