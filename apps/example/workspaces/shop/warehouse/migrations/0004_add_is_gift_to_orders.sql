alter table raw_orders add column is_gift integer;
