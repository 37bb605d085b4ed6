import pipeline
from tests.support import WarehouseTest, customer, order, refund


class MartsTest(WarehouseTest):
    def setUp(self):
        super().setUp()
        self.load(
            customers=[customer()],
            orders=[order(), order(order_id=2, customer_id=None), order(order_id=3, status="cancelled")],
            refunds=[refund(), refund(refund_id="re_2", amount_cents=200)],
        )
        pipeline.build(self.db)

    def test_an_order_has_its_customer_and_its_refunds(self):
        (row,) = [row for row in self.rows("fct_orders") if row["order_id"] == 1]
        self.assertEqual(row["customer_country"], "FR")
        self.assertEqual(row["currency"], "EUR")
        self.assertEqual(row["refunded_cents"], 500)

    def test_guest_orders_are_kept(self):
        self.assertEqual(sorted(row["order_id"] for row in self.rows("fct_orders")), [1, 2, 3])

    def test_customers_count_their_orders(self):
        self.assertEqual([row["order_count"] for row in self.rows("dim_customers")], [2])

    def test_daily_revenue_agrees_with_the_ledger(self):
        (day,) = self.rows("rpt_daily_revenue")
        self.assertEqual(day["net_cents"], 1500)
        self.assertEqual(sum(row["amount_cents"] for row in self.rows("fct_ledger")), 1500)
