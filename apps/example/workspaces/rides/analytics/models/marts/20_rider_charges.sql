DROP TABLE IF EXISTS rider_charges;

CREATE TABLE rider_charges AS
SELECT ride_id, rider_id, 'fare' AS kind, fare_cents AS amount_cents, currency, payment_method
FROM clean_rides
UNION ALL
SELECT ride_id, rider_id, 'cancellation_fee', fee_cents, currency, payment_method
FROM clean_cancellations
WHERE fee_cents > 0;
