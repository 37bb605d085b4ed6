create table raw_refunds (
    refund_id text primary key,
    order_id integer not null,
    amount_cents integer,
    currency text,
    status text,
    reason text,
    created_at text
);
