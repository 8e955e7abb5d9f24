CREATE TABLE `second_factors` (
	`user_id` text PRIMARY KEY NOT NULL,
	`key` text NOT NULL,
	`last_step` integer NOT NULL,
	`recovery_codes` text NOT NULL,
	`created_at` integer NOT NULL,
	FOREIGN KEY (`user_id`) REFERENCES `users`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
ALTER TABLE `clients` ADD `claimed_domain` text;--> statement-breakpoint
ALTER TABLE `companies` ADD `requires_two_factor` integer DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE `sessions` ADD `awaits_code` integer DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE `sessions` ADD `device` text DEFAULT '' NOT NULL;--> statement-breakpoint
ALTER TABLE `sessions` ADD `offered_key` text;--> statement-breakpoint
ALTER TABLE `sessions` ADD `last_used_at` integer;