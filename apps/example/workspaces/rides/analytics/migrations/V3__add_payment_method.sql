ALTER TABLE landing_rides ADD COLUMN payment_method TEXT;
ALTER TABLE landing_cancellations ADD COLUMN payment_method TEXT;
