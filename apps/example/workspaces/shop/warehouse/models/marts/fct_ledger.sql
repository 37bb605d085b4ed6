-- One row for each movement of money. Refunds are negative.
select
    'sale' as entry_type,
    order_id,
    total_cents as amount_cents,
    currency,
    ordered_at as booked_at
from stg_orders
where status in ('paid', 'shipped')

union all

select
    'refund' as entry_type,
    order_id,
    -amount_cents as amount_cents,
    currency,
    refunded_at as booked_at
from stg_refunds
