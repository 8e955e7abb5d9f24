CREATE TABLE `branches` (
	`id` text PRIMARY KEY NOT NULL,
	`campaign_id` text NOT NULL,
	`name` text NOT NULL,
	`pin` text,
	`created_at` integer NOT NULL,
	FOREIGN KEY (`campaign_id`) REFERENCES `campaigns`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE UNIQUE INDEX `one_branch_per_pin` ON `branches` (`campaign_id`,`pin`);--> statement-breakpoint
CREATE TABLE `senders` (
	`id` text PRIMARY KEY NOT NULL,
	`company_id` text NOT NULL,
	`client_id` text,
	`address` text NOT NULL,
	`host` text NOT NULL,
	`port` integer NOT NULL,
	`username` text NOT NULL,
	`password` text NOT NULL,
	`checked_at` integer NOT NULL,
	`last_error` text,
	`last_error_at` integer,
	FOREIGN KEY (`company_id`) REFERENCES `companies`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`client_id`) REFERENCES `clients`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE UNIQUE INDEX `senders_clientId_unique` ON `senders` (`client_id`);--> statement-breakpoint
CREATE UNIQUE INDEX `one_sender_per_company` ON `senders` (`company_id`) WHERE client_id is null;--> statement-breakpoint
CREATE TABLE `orders` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`campaign_id` text NOT NULL,
	`award_id` integer,
	`shop` text NOT NULL,
	`reference` text NOT NULL,
	`currency` text NOT NULL,
	`amount` integer NOT NULL,
	`refunded` integer DEFAULT 0 NOT NULL,
	`source` text,
	`ordered_at` integer NOT NULL,
	`changed_at` integer,
	FOREIGN KEY (`campaign_id`) REFERENCES `campaigns`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`award_id`) REFERENCES `awards`(`id`) ON UPDATE no action ON DELETE set null
);
--> statement-breakpoint
CREATE INDEX `orders_by_campaign` ON `orders` (`campaign_id`,`ordered_at`);--> statement-breakpoint
CREATE INDEX `orders_by_award` ON `orders` (`award_id`);--> statement-breakpoint
CREATE UNIQUE INDEX `order_counted_once` ON `orders` (`shop`,`reference`,`campaign_id`);--> statement-breakpoint
CREATE TABLE `refunds` (
	`company_id` text NOT NULL,
	`shop` text NOT NULL,
	`order_reference` text NOT NULL,
	`reference` text NOT NULL,
	`currency` text NOT NULL,
	`amount` integer NOT NULL,
	`created_at` integer NOT NULL,
	PRIMARY KEY(`company_id`, `shop`, `order_reference`, `reference`),
	FOREIGN KEY (`company_id`) REFERENCES `companies`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE TABLE `shop_pools` (
	`prize_id` text PRIMARY KEY NOT NULL,
	`integration_id` text NOT NULL,
	`progress` text,
	`last_error` text,
	`last_error_at` integer,
	`created_at` integer NOT NULL,
	FOREIGN KEY (`prize_id`) REFERENCES `prizes`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`integration_id`) REFERENCES `integrations`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `shop_pools_by_integration` ON `shop_pools` (`integration_id`);--> statement-breakpoint
ALTER TABLE `awards` ADD `handover` text DEFAULT 'till' NOT NULL;--> statement-breakpoint
ALTER TABLE `awards` ADD `branch_id` text;--> statement-breakpoint
ALTER TABLE `awards` ADD `tracking_url` text;--> statement-breakpoint
ALTER TABLE `leads` ADD `ship_to` text;--> statement-breakpoint
ALTER TABLE `connections` ADD `is_for_all_clients` integer DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE `prizes` ADD `handover` text DEFAULT 'till' NOT NULL;--> statement-breakpoint
ALTER TABLE `prizes` ADD `barcode` text;--> statement-breakpoint
ALTER TABLE `prizes` ADD `shop_url` text DEFAULT '' NOT NULL;--> statement-breakpoint
ALTER TABLE `prizes` ADD `download_url` text DEFAULT '' NOT NULL;--> statement-breakpoint
ALTER TABLE `prizes` ADD `download_file` text DEFAULT '' NOT NULL;