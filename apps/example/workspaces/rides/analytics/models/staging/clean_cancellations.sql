DROP TABLE IF EXISTS clean_cancellations;

CREATE TABLE clean_cancellations AS
SELECT
  ride_id,
  rider_id,
  city,
  cancelled_by,
  COALESCE(fee_cents, 0) AS fee_cents,
  currency,
  payment_method,
  DATETIME(created_at) AS cancelled_at
FROM landing_cancellations;
