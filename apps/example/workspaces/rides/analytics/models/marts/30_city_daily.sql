DROP TABLE IF EXISTS city_daily;

CREATE TABLE city_daily AS
SELECT
  DATE(completed_at) AS day,
  city,
  currency,
  COUNT(*) AS ride_count,
  SUM(fare_cents) AS fare_cents,
  SUM(CASE WHEN payment_method = 'cash' THEN 1 ELSE 0 END) AS cash_ride_count,
  ROUND(AVG(stars), 2) AS average_stars
FROM ride_facts
GROUP BY 1, 2, 3;
