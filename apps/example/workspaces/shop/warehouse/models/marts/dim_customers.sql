-- One row for each customer.
select
    c.customer_id,
    c.email_domain,
    c.country,
    c.currency,
    c.status,
    c.signed_up_at,
    (select count(*) from stg_orders as o where o.customer_id = c.customer_id) as order_count
from stg_customers as c
