import re

import pipeline
from tests.support import WarehouseTest


class DictionaryTest(WarehouseTest):
    def test_every_documented_column_exists(self):
        pipeline.build(self.db)
        text = (pipeline.ROOT / "docs" / "data_dictionary.md").read_text(encoding="utf-8")
        for section in text.split("\n## ")[1:]:
            table = section.split()[0]
            for column in re.findall(r"^\| `(\w+)`", section, re.MULTILINE):
                self.assertIn(column, pipeline.columns(self.db, table), table)
