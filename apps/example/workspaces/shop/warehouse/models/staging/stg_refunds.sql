select
    refund_id,
    order_id,
    amount_cents,
    currency,
    reason,
    datetime(created_at) as refunded_at
from raw_refunds
where status = 'succeeded'
