/** What the page's own scripts are still fetching. React takes the page over once all of it has come. */
export const beforeHydration: Promise<unknown>[] = [];
