alter table raw_orders add column total_usd_cents integer;
