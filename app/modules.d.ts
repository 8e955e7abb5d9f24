declare module "*?script" {
  const code: string;
  export default code;
}

declare module "*?styles" {
  const css: string;
  export default css;
}

declare module "virtual:art" {
  /** The inside of a 32 by 32 SVG, by name. */
  const bodies: Record<string, string>;
  export default bodies;
}

declare module "virtual:catalogues" {
  /** Lingui's compiled messages as JSON, by language. */
  const catalogues: Record<string, () => string>;
  export default catalogues;
}

declare module "hyphenopoly" {
  const hyphenopoly: {
    supportedLanguages: string[];
    languages: Map<string, object>;
    config(options: object): Map<string, (text: string) => string>;
  };
  export default hyphenopoly;
}

declare module "*.cjs?raw" {
  const source: string;
  export default source;
}
