-- One row for each order.
with refunded as (
    select
        order_id,
        sum(amount_cents) as refunded_cents
    from stg_refunds
    group by order_id
)

select
    o.order_id,
    o.customer_id,
    c.country as customer_country,
    o.status,
    o.total_cents,
    o.currency,
    o.total_usd_cents,
    coalesce(r.refunded_cents, 0) as refunded_cents,
    o.item_count,
    o.is_gift,
    o.ordered_at
from stg_orders as o
left join stg_customers as c on c.customer_id = o.customer_id
left join refunded as r on r.order_id = o.order_id
