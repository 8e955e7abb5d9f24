CREATE TABLE `entry_code_batches` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`campaign_id` text NOT NULL,
	`name` text NOT NULL,
	`origin` text NOT NULL,
	`state` text NOT NULL,
	`size` integer NOT NULL,
	`filled` integer DEFAULT 0 NOT NULL,
	`spent` integer DEFAULT 0 NOT NULL,
	`created_at` integer NOT NULL,
	FOREIGN KEY (`campaign_id`) REFERENCES `campaigns`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `entry_code_batches_by_campaign` ON `entry_code_batches` (`campaign_id`);--> statement-breakpoint
CREATE TABLE `entry_codes` (
	`id` integer PRIMARY KEY NOT NULL,
	`campaign_id` text NOT NULL,
	`batch_id` integer NOT NULL,
	`code` text NOT NULL,
	`printed` text,
	`play_id` integer,
	FOREIGN KEY (`campaign_id`) REFERENCES `campaigns`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE UNIQUE INDEX `one_entry_code_per_play` ON `entry_codes` (`play_id`) WHERE play_id is not null;--> statement-breakpoint
CREATE INDEX `entry_codes_by_batch` ON `entry_codes` (`batch_id`);--> statement-breakpoint
CREATE UNIQUE INDEX `entry_code_once` ON `entry_codes` (`campaign_id`,`code`);--> statement-breakpoint
DROP INDEX `one_award_of_a_prize_per_lead`;--> statement-breakpoint
ALTER TABLE `awards` ADD `play_id` integer DEFAULT 0 NOT NULL;--> statement-breakpoint
CREATE UNIQUE INDEX `one_award_of_a_prize_per_play` ON `awards` (`lead_id`,`prize_id`,`play_id`);--> statement-breakpoint
ALTER TABLE `campaigns` ADD `calendar` text;--> statement-breakpoint
ALTER TABLE `campaigns` ADD `kiosk_token` text;--> statement-breakpoint
ALTER TABLE `campaigns` ADD `screen_token` text;--> statement-breakpoint
CREATE UNIQUE INDEX `campaigns_kioskToken_unique` ON `campaigns` (`kiosk_token`);--> statement-breakpoint
CREATE UNIQUE INDEX `campaigns_screenToken_unique` ON `campaigns` (`screen_token`);--> statement-breakpoint
ALTER TABLE `leads` ADD `withdrawn_links` integer DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE `plays` ADD `round_id` text;--> statement-breakpoint
ALTER TABLE `plays` ADD `is_kiosk` integer DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE `plays` ADD `lead_id` integer;--> statement-breakpoint
ALTER TABLE `plays` ADD `number` integer;--> statement-breakpoint
ALTER TABLE `plays` ADD `ticket` text;--> statement-breakpoint
ALTER TABLE `plays` ADD `entered_at` integer;--> statement-breakpoint
ALTER TABLE `plays` ADD `day` integer;--> statement-breakpoint
ALTER TABLE `plays` ADD `opens_own_page` integer DEFAULT false NOT NULL;--> statement-breakpoint
CREATE UNIQUE INDEX `plays_by_lead` ON `plays` (`lead_id`,`number`) WHERE lead_id is not null;--> statement-breakpoint
CREATE UNIQUE INDEX `round_played_once` ON `plays` (`lead_id`,`round_id`) WHERE lead_id is not null and round_id is not null;--> statement-breakpoint
ALTER TABLE `prizes` ADD `round_id` text;--> statement-breakpoint
ALTER TABLE `prizes` ADD `available_from` integer;--> statement-breakpoint
ALTER TABLE `prizes` ADD `available_until` integer;--> statement-breakpoint
ALTER TABLE `prizes` ADD `least_plays` integer;--> statement-breakpoint
UPDATE `plays` SET lead_id = leads.id, number = 1, ticket = leads.ticket, entered_at = leads.created_at
FROM leads WHERE leads.play_id = plays.id;--> statement-breakpoint
UPDATE `awards` SET play_id = leads.play_id FROM leads WHERE leads.id = awards.lead_id;--> statement-breakpoint
CREATE TRIGGER `enter_first_play` AFTER INSERT ON `leads`
BEGIN
	UPDATE plays SET lead_id = new.id, number = 1, ticket = new.ticket, entered_at = new.created_at
	WHERE id = new.play_id;
END;
--> statement-breakpoint
CREATE TRIGGER `count_entered_play` AFTER UPDATE OF `lead_id` ON `plays`
WHEN new.round_id IS NOT NULL OR new.number > 1
BEGIN
	INSERT INTO daily_totals (campaign_id, dimension, value, day, count)
	SELECT new.campaign_id, iif(new.number > 1, 'further-plays', 'first-plays'), coalesce(new.round_id, ''),
		coalesce(new.day, day), 1
	FROM leads WHERE id = new.lead_id
	ON CONFLICT DO UPDATE SET count = count + 1;
END;
--> statement-breakpoint
DROP TRIGGER `count_award`;
--> statement-breakpoint
DROP TRIGGER `recount_award`;
--> statement-breakpoint
CREATE TRIGGER `count_award` AFTER INSERT ON `awards`
WHEN new.status NOT IN ('revoked', 'expired')
BEGIN
	INSERT INTO daily_totals (campaign_id, dimension, value, day, count)
	SELECT campaign_id, 'wins', new.prize_id, coalesce((SELECT day FROM plays WHERE id = new.play_id), day), 1
	FROM leads WHERE id = new.lead_id
	ON CONFLICT DO UPDATE SET count = count + 1;
END;
--> statement-breakpoint
CREATE TRIGGER `recount_award` AFTER UPDATE OF `status` ON `awards`
BEGIN
	INSERT INTO daily_totals (campaign_id, dimension, value, day, count)
	SELECT campaign_id, 'wins', new.prize_id, coalesce((SELECT day FROM plays WHERE id = new.play_id), day),
		(new.status NOT IN ('revoked', 'expired')) - (old.status NOT IN ('revoked', 'expired'))
	FROM leads WHERE id = new.lead_id
	UNION ALL
	SELECT campaign_id, 'redeemed', '', coalesce((SELECT day FROM plays WHERE id = new.play_id), day),
		(new.status = 'redeemed') - (old.status = 'redeemed')
	FROM leads WHERE id = new.lead_id
	ON CONFLICT DO UPDATE SET count = count + excluded.count;
END;
