DROP TABLE IF EXISTS clean_rides;

CREATE TABLE clean_rides AS
SELECT
  ride_id,
  rider_id,
  driver_id,
  city,
  fare_cents,
  currency,
  payment_method,
  distance_km,
  COALESCE(is_shared, 0) AS is_shared,
  platform,
  DATETIME(created_at) AS completed_at
FROM landing_rides;
