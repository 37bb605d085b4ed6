-- The address itself stays in the raw table.
select
    customer_id,
    lower(substr(email, instr(email, '@') + 1)) as email_domain,
    country,
    currency,
    status,
    datetime(created_at) as signed_up_at
from raw_customers
