ALTER TABLE `awards` ADD `value_type` text DEFAULT 'percent' NOT NULL;--> statement-breakpoint
ALTER TABLE `awards` ADD `amount` real;--> statement-breakpoint
WITH promised AS MATERIALIZED (
	SELECT r.id AS revision_id, prize.value ->> 'id' AS prize_id, prize.value ->> 'valueType' AS value_type, prize.value ->> 'amount' AS amount
	FROM revisions r, json_each(coalesce(r.content -> '$.value.prizes', r.content -> '$.prizes')) prize
	WHERE r.id IN (SELECT revision_id FROM awards)
)
UPDATE `awards` SET `value_type` = promised.value_type, `amount` = promised.amount FROM promised
WHERE promised.revision_id = awards.revision_id AND promised.prize_id = awards.prize_id;
