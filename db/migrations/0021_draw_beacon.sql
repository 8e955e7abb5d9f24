ALTER TABLE `award_settings` ADD `uses_beacon` integer DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE `draws` ADD `frozen` text;