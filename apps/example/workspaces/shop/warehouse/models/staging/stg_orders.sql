select
    order_id,
    customer_id,
    status,
    total_cents,
    currency,
    total_usd_cents,
    item_count,
    is_gift,
    datetime(created_at) as ordered_at
from raw_orders
