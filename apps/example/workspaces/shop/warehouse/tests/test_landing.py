import pipeline
from tests.support import WarehouseTest, order


class LandingTest(WarehouseTest):
    def test_migrations_are_numbered_without_gaps_or_repeats(self):
        numbers = [number for number, _ in pipeline.migrations()]
        self.assertEqual(numbers, list(range(1, len(numbers) + 1)))

    def test_migrating_again_keeps_the_data(self):
        self.load(orders=[order()])
        pipeline.migrate(self.db)
        self.assertEqual(len(self.rows("raw_orders")), 1)

    def test_a_later_export_replaces_the_row(self):
        self.load(orders=[order()])
        self.load(orders=[order(status="shipped")])
        self.assertEqual([row["status"] for row in self.rows("raw_orders")], ["shipped"])

    def test_unknown_keys_are_dropped(self):
        self.load(orders=[order(not_a_column=1)])
        self.assertNotIn("not_a_column", self.rows("raw_orders")[0])
