CREATE TABLE `suspect_groups` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`campaign_id` text NOT NULL,
	`kind` text NOT NULL,
	`mark` text NOT NULL,
	`signs` text NOT NULL,
	`verdict` text DEFAULT 'none' NOT NULL,
	`decisions` integer DEFAULT 0 NOT NULL,
	`decided_at` integer,
	`created_at` integer NOT NULL,
	FOREIGN KEY (`campaign_id`) REFERENCES `campaigns`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `suspect_groups_by_mark` ON `suspect_groups` (`campaign_id`,`mark`);--> statement-breakpoint
ALTER TABLE `plays` ADD `network_mark` integer;--> statement-breakpoint
ALTER TABLE `plays` ADD `is_extra_try` integer DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE `plays` ADD `unreserved_prize_id` text;--> statement-breakpoint
ALTER TABLE `plays` ADD `suspect_group_id` integer;--> statement-breakpoint
ALTER TABLE `plays` ADD `verdict` text DEFAULT 'none' NOT NULL;--> statement-breakpoint
CREATE INDEX `plays_by_suspect_group` ON `plays` (`suspect_group_id`,`verdict`) WHERE suspect_group_id is not null;