CREATE TABLE `links` (
	`slug` text PRIMARY KEY NOT NULL,
	`campaign_id` text NOT NULL,
	`name` text NOT NULL,
	`created_at` integer NOT NULL,
	FOREIGN KEY (`slug`) REFERENCES `slugs`(`slug`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`campaign_id`) REFERENCES `campaigns`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `links_by_campaign` ON `links` (`campaign_id`);--> statement-breakpoint
CREATE TABLE `pending_changes` (
	`campaign_id` text PRIMARY KEY NOT NULL,
	`base` text NOT NULL,
	`edited` text NOT NULL,
	`revision_id` integer,
	`due_at` integer,
	`changed_by` text,
	FOREIGN KEY (`campaign_id`) REFERENCES `campaigns`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`changed_by`) REFERENCES `memberships`(`id`) ON UPDATE no action ON DELETE set null
);
--> statement-breakpoint
CREATE TABLE `report_mails` (
	`id` text PRIMARY KEY NOT NULL,
	`company_id` text NOT NULL,
	`client_id` text,
	`campaign_id` text,
	`cadence` text NOT NULL,
	`recipients` text NOT NULL,
	`reported_until` integer NOT NULL,
	FOREIGN KEY (`company_id`) REFERENCES `companies`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`client_id`) REFERENCES `clients`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`campaign_id`) REFERENCES `campaigns`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE UNIQUE INDEX `report_mails_clientId_unique` ON `report_mails` (`client_id`);--> statement-breakpoint
CREATE UNIQUE INDEX `report_mails_campaignId_unique` ON `report_mails` (`campaign_id`);--> statement-breakpoint
CREATE INDEX `report_mails_by_company` ON `report_mails` (`company_id`);--> statement-breakpoint
CREATE TABLE `sign_offs` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`campaign_id` text NOT NULL,
	`revision_id` integer NOT NULL,
	`verdict` text NOT NULL,
	`name` text NOT NULL,
	`comment` text NOT NULL,
	`created_at` integer NOT NULL,
	FOREIGN KEY (`campaign_id`) REFERENCES `campaigns`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`revision_id`) REFERENCES `revisions`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `sign_offs_by_campaign` ON `sign_offs` (`campaign_id`);--> statement-breakpoint
CREATE INDEX `sign_offs_by_revision` ON `sign_offs` (`revision_id`);--> statement-breakpoint
ALTER TABLE `clients` ADD `language` text;--> statement-breakpoint
ALTER TABLE `clients` ADD `report_token` text;--> statement-breakpoint
CREATE UNIQUE INDEX `clients_reportToken_unique` ON `clients` (`report_token`);--> statement-breakpoint
ALTER TABLE `campaigns` ADD `proof_token` text;--> statement-breakpoint
ALTER TABLE `campaigns` ADD `needs_sign_off` integer DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE `campaigns` ADD `archived_at` integer;--> statement-breakpoint
CREATE UNIQUE INDEX `campaigns_proofToken_unique` ON `campaigns` (`proof_token`);--> statement-breakpoint
ALTER TABLE `revisions` ADD `origin` text;--> statement-breakpoint
ALTER TABLE `revisions` ADD `changed_by` text;