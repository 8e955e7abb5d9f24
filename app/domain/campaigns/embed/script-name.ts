// A tag manager keeps only a script's address, and a cache plug-in may drop its query. So the file's name
// holds the type and the trigger, as in pop-up.delay.5.js, in signs that no proxy rewrites.
import { readTrigger, TRIGGER_FIELDS, type Trigger } from "./triggers";

const escaped = (text: string): string =>
  text.replace(/[^a-z\d-]/gi, (sign) => `_${sign.charCodeAt(0).toString(16)}_`);

const unescaped = (text: string): string =>
  text.replace(/_([\da-f]{1,4})_/g, (_, code) => String.fromCharCode(Number.parseInt(code, 16)));

/** Paths, devices and the tab follow after `on`, as in pop-up.exit.on.tab_3d_on.js. */
export function scriptName(type: string, { trigger, paths, devices, tab, ...value }: Trigger): string {
  const reach = Object.entries({ paths, devices, tab }).flatMap(([name, each]) =>
    each ? `${name}=${each}` : [],
  );
  const limits = reach.length > 0 ? ["on", escaped(reach.join("#"))] : [];
  return [type, trigger, ...Object.values<string>(value).map(escaped), ...limits, "js"].join(".");
}

export function readScriptName(name: string): ({ type: string } & Trigger) | undefined {
  const [, type, kind = "", value, reach = ""] =
    /^([a-z-]{1,20})\.([a-z]+)(?:\.([\w-]+))?(?:\.on\.([\w-]+))?\.js$/.exec(name) ?? [];
  const fields = new URLSearchParams({ trigger: kind });
  for (const [, key = "", each = ""] of unescaped(reach).matchAll(/(paths|devices|tab)=([^#]+)/g))
    fields.set(key, each);
  if (value) fields.set(TRIGGER_FIELDS[kind as keyof typeof TRIGGER_FIELDS], unescaped(value));
  const { trigger } = readTrigger(fields);
  return type && trigger ? { type, ...trigger } : undefined;
}
