import { createCookie, redirect } from "@remix-run/node";
import { z } from "zod";
import { Refused } from "~/domain/basics/problems";

const toastSchema = z.object({
  id: z.string(),
  kind: z.enum(["success", "error"]),
  message: z.string(),
});

export type ToastMessage = z.infer<typeof toastSchema>;

const cookie = createCookie("playfair_toast", { path: "/", httpOnly: true, sameSite: "lax", maxAge: 60 });

export function toast(kind: ToastMessage["kind"], message: string): ToastMessage {
  return { id: crypto.randomUUID(), kind, message };
}

export async function leaveToast(message: string | ToastMessage, headers = new Headers()): Promise<Headers> {
  headers.append(
    "set-cookie",
    await cookie.serialize(typeof message === "string" ? toast("success", message) : message),
  );
  return headers;
}

export async function redirectWithToast(url: string, message: string | ToastMessage, headers?: Headers) {
  return redirect(url, { status: 303, headers: await leaveToast(message, headers) });
}

/** For a button without a form around it to show errors: either way, the toast tells. */
export function attemptThenRedirect(url: string, success: string, work: () => void): Promise<Response> {
  try {
    work();
    return redirectWithToast(url, success);
  } catch (error) {
    if (error instanceof Refused) return redirectWithToast(url, toast("error", error.message));
    throw error;
  }
}

/** The same for work that takes a while, and that words its own success. */
export async function reportThenRedirect(url: string, work: () => Promise<string>): Promise<Response> {
  try {
    return redirectWithToast(url, await work());
  } catch (error) {
    if (error instanceof Refused) return redirectWithToast(url, toast("error", error.message));
    throw error;
  }
}

/** The toast that a redirect left, and the header that makes sure it shows only once. */
export async function takeToast(request: Request) {
  const left = toastSchema.safeParse(
    await cookie.parse(request.headers.get("cookie")).catch(() => null),
  ).data;
  return { toast: left, headers: left && { "set-cookie": await cookie.serialize("", { maxAge: 0 }) } };
}
