import pipeline
from tests.support import WarehouseTest, customer, order, refund


class StagingTest(WarehouseTest):
    def test_order_times_are_utc(self):
        self.load(orders=[order()])
        pipeline.build(self.db, ["staging"])
        self.assertEqual(self.rows("stg_orders")[0]["ordered_at"], "2025-02-28 23:30:00")

    def test_only_the_domain_of_an_address_is_kept(self):
        self.load(customers=[customer()])
        pipeline.build(self.db, ["staging"])
        (row,) = self.rows("stg_customers")
        self.assertEqual(row["email_domain"], "example.com")
        self.assertNotIn("email", row)

    def test_failed_refunds_are_left_out(self):
        self.load(refunds=[refund(status="failed")])
        pipeline.build(self.db, ["staging"])
        self.assertEqual(self.rows("stg_refunds"), [])
