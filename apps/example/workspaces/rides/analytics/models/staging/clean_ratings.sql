-- Riders can change their mind: the latest rating of a ride counts.
DROP TABLE IF EXISTS clean_ratings;

CREATE TABLE clean_ratings AS
WITH ranked AS (
  SELECT
    *,
    ROW_NUMBER() OVER (PARTITION BY ride_id ORDER BY DATETIME(created_at) DESC, rating_id) AS recency
  FROM landing_ratings
)
SELECT ride_id, stars, DATETIME(created_at) AS rated_at
FROM ranked
WHERE recency = 1;
