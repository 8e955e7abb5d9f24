import type { LoaderFunctionArgs } from "@remix-run/node";
import { exportCompany } from "~/domain/operator/archive/export-company.server";
import { sendZip } from "~/web/send-zip.server";
import { requireActor } from "~/web/session.server";

export const loader = (args: LoaderFunctionArgs) => sendZip(exportCompany(args.context, requireActor(args)));
