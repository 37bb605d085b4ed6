-- One row for each UTC day and currency.
select
    date(ordered_at) as order_date,
    currency,
    count(*) as order_count,
    sum(total_cents) as gross_cents,
    sum(total_cents - refunded_cents) as net_cents
from fct_orders
where status in ('paid', 'shipped')
group by date(ordered_at), currency
