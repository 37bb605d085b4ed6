DROP TABLE IF EXISTS ride_facts;

CREATE TABLE ride_facts AS
SELECT
  rides.ride_id,
  rides.rider_id,
  rides.driver_id,
  rides.city,
  rides.fare_cents,
  rides.currency,
  rides.payment_method,
  rides.distance_km,
  rides.is_shared,
  rides.platform,
  ratings.stars,
  rides.completed_at
FROM clean_rides rides
LEFT JOIN clean_ratings ratings ON ratings.ride_id = rides.ride_id;
