CREATE TABLE `sell_outs` (
	`revision_id` integer NOT NULL,
	`number` integer NOT NULL,
	`prize_id` text NOT NULL,
	PRIMARY KEY(`revision_id`, `number`),
	FOREIGN KEY (`revision_id`) REFERENCES `revisions`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE TABLE `waiting_pieces` (
	`file_id` text NOT NULL,
	`number` integer NOT NULL,
	`bytes` blob NOT NULL,
	PRIMARY KEY(`file_id`, `number`),
	FOREIGN KEY (`file_id`) REFERENCES `waiting_files`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
ALTER TABLE `plays` ADD `sell_outs` integer DEFAULT 0 NOT NULL;