import unittest

import entities
from schema import Entity, Field, Type


class EntitiesTest(unittest.TestCase):
    def test_every_entity_is_valid(self):
        for entity in entities.ALL:
            self.assertEqual(entity.problems(), [])

    def test_a_shared_name_has_one_type(self):
        seen = {}
        for entity in entities.ALL:
            for field in entity.fields:
                self.assertIs(seen.setdefault(field.name, field.type), field.type, field.name)

    def test_mistakes_are_reported(self):
        fields = [Field("skuId", Type.STRING), Field("fee_cents", Type.DOUBLE), Field("fee_cents", Type.INT64)]
        self.assertEqual(
            Entity("items", "ItemRecord", "catalog", "sku", fields).problems(),
            [
                "items: fee_cents is declared twice",
                "items: the key sku is not a field",
                "items: skuId is not snake_case",
                "items: fee_cents is money, so it must be INT64",
            ],
        )
