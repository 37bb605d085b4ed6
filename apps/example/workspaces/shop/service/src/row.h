#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace shop {

// One row of a source. A column that is absent reads as null, because the exporter and the app are
// deployed in either order. A value of the wrong type throws.
class Row {
 public:
  void Set(std::string column, std::string value);

  std::optional<std::string> GetString(const char* column) const;
  std::optional<std::int64_t> GetInt64(const char* column) const;
  std::optional<double> GetDouble(const char* column) const;
  std::optional<bool> GetBool(const char* column) const;
  // ISO 8601, with the source's offset.
  std::optional<std::string> GetTimestamp(const char* column) const;

 private:
  std::vector<std::pair<std::string, std::string>> cells_;
};

// PostgreSQL's CSV with a header: an empty cell is null, unless it is quoted.
std::vector<Row> ParseCsv(const std::string& text);

// One application/x-www-form-urlencoded body a line.
std::vector<Row> ParseFormLines(const std::string& text);

std::string ReadFile(const std::string& path);

}  // namespace shop
