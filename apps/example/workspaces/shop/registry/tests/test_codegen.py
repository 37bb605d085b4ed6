import contextlib
import io
import tempfile
import unittest
from pathlib import Path

import codegen
from schema import Entity, Field, Type


class CodegenTest(unittest.TestCase):
    def test_every_type_has_a_cpp_type(self):
        self.assertEqual(set(codegen.CPP_TYPES), set(Type))

    def test_a_field_is_declared_and_visited(self):
        header = codegen.render(Entity("items", "ItemRecord", "catalog", "sku", [Field("sku", Type.STRING)]))
        self.assertIn("std::optional<std::string> sku;", header)
        self.assertIn('visitor.Field("sku", sku);', header)

    def test_check_finds_a_stale_header(self):
        with tempfile.TemporaryDirectory() as out, contextlib.redirect_stderr(io.StringIO()):
            self.assertEqual(codegen.main([out]), 0)
            self.assertEqual(codegen.main(["--check", out]), 0)
            Path(out, "orders.h").write_text("// edited by hand\n")
            self.assertEqual(codegen.main(["--check", out]), 1)
