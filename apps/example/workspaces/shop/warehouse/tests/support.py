import sqlite3
import unittest

import pipeline


def order(**overrides):
    return {
        "order_id": 1,
        "customer_id": 7,
        "status": "paid",
        "total_cents": 1000,
        "currency": "EUR",
        "created_at": "2025-03-01T00:30:00+01:00",
        **overrides,
    }


def customer(**overrides):
    return {"customer_id": 7, "email": "Ann@Example.com", "country": "FR", "currency": "USD", **overrides}


def refund(**overrides):
    return {
        "refund_id": "re_1",
        "order_id": 1,
        "amount_cents": 300,
        "currency": "EUR",
        "status": "succeeded",
        "created_at": "2025-03-02T10:00:00Z",
        **overrides,
    }


class WarehouseTest(unittest.TestCase):
    """Gives each test an empty, migrated database."""

    def setUp(self):
        self.db = sqlite3.connect(":memory:")
        self.db.row_factory = sqlite3.Row
        self.addCleanup(self.db.close)
        pipeline.migrate(self.db)

    def load(self, **entities):
        for entity, records in entities.items():
            pipeline.load(self.db, entity, records)

    def rows(self, table):
        return [dict(row) for row in self.db.execute(f"select * from {table}")]
