create table raw_customers (
    customer_id integer primary key,
    email text,
    country text,
    currency text,
    status text,
    created_at text
);

create table raw_orders (
    order_id integer primary key,
    customer_id integer,
    status text,
    total_cents integer,
    currency text,
    item_count integer,
    created_at text
);

create index raw_orders_customer_id on raw_orders (customer_id);
