export const add = <Tag extends keyof HTMLElementTagNameMap>(
  parent: Node,
  tag: Tag,
  properties?: Partial<HTMLElementTagNameMap[Tag]>,
) => parent.appendChild(Object.assign(document.createElement(tag), properties));

/** A constructed sheet needs no leave from the host's content security policy. */
export function sheetOf(css: string): CSSStyleSheet {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(css);
  return sheet;
}

/** A place in the page that is out of reach of the host's styles. */
export function addShadow(css: string): ShadowRoot {
  const root = add(document.body, "div").attachShadow({ mode: "open" });
  root.adoptedStyleSheets = [
    sheetOf(
      `:host{all:initial!important;position:fixed!important;inset:auto auto 12px 12px!important;z-index:9999!important}${css}`,
    ),
  ];
  return root;
}
