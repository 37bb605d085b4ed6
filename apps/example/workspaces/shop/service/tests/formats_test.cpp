#include "src/json_line.h"
#include "src/row.h"
#include "tests/testing.h"

namespace shop {
namespace {

TEST(CsvTellsNullFromEmptyText) {
  const Row row = ParseCsv("a,b\n,\"\"\n").at(0);
  EXPECT_TRUE(!row.GetString("a"));
  EXPECT_EQ(row.GetString("b"), "");
}

TEST(CsvUnquotes) {
  EXPECT_EQ(ParseCsv("a\r\n\"x, \"\"y\"\"\nz\"\r\n").at(0).GetString("a"), "x, \"y\"\nz");
}

TEST(IntegersKeepAllTheirBits) {
  EXPECT_EQ(ParseCsv("a\n9223372036854775807\n").at(0).GetInt64("a"), INT64_MAX);
}

TEST(JsonEscapesTextAndPrintsNull) {
  JsonLine line;
  line.Field("a", std::optional<std::string>("é\"\n"));
  line.Field("b", std::optional<bool>());
  EXPECT_EQ(line.Finish(), "{\"a\":\"é\\\"\\u000a\",\"b\":null}\n");
}

}  // namespace
}  // namespace shop
