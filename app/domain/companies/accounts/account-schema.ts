import { z } from "zod";
import * as field from "~/domain/basics/fields";
import { avatar } from "~/domain/basics/files/file-fields";
import { DEFAULT_PLAN, PLAN_IDS } from "~/domain/companies/billing/plans";

const person = {
  firstName: field.requiredLine(80),
  lastName: field.requiredLine(80),
  email: field.email,
};

const profileSchema = z.object({
  company: field.requiredLine(120),
  website: field.optionalUrl,
  contactEmail: field.email,
  address: field.optionalLine(160),
  city: field.optionalLine(80),
  zipCode: field.optionalLine(20),
  country: field.optionalCountry,
  phone: field.optionalPhone,
});

export const registrationSchema = z.object({
  ...person,
  password: field.newPassword,
  ...profileSchema.shape,
  plan: z.enum(PLAN_IDS, "Choose one of the plans.").default(DEFAULT_PLAN),
  /** What the browser told, if it did. A zone that is unknown here is ignored. */
  timeZone: z.string().optional(),
  setup: z.string().optional(),
});

export const companySchema = profileSchema.extend({ timeZone: field.timeZone });

export const loginSchema = z.object({
  email: field.loginEmail,
  password: z.string(field.REQUIRED),
});

export const basicsSchema = z.object({
  ...person,
  picture: avatar.optional(),
  password: field.newPassword.optional(),
  currentPassword: z.string().optional(),
});

/** For what cannot be undone. */
export const confirmationSchema = z.object({ currentPassword: z.string(field.REQUIRED) });

export const codeSchema = z.object({ code: field.requiredLine(40) });
export const factorProofSchema = confirmationSchema.extend({ code: field.optionalLine(40) });
export const requirementSchema = confirmationSchema.extend({ isOn: field.checkbox });

export const resetRequestSchema = z.object({ email: field.email });
export const newPasswordSchema = z.object({ password: field.newPassword });

export type Registration = z.infer<typeof registrationSchema>;
export type Profile = z.infer<typeof companySchema>;
export type AccountBasics = z.infer<typeof basicsSchema>;
export type FactorProof = z.infer<typeof factorProofSchema>;
export type Credentials = z.infer<typeof loginSchema>;
