#include "src/row.h"

#include <algorithm>
#include <cerrno>
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <stdexcept>

namespace shop {
namespace {

using Cells = std::vector<std::optional<std::string>>;

[[noreturn]] void Reject(const char* column, const std::string& value, const char* expected) {
  throw std::runtime_error(std::string(column) + ": '" + value + "' is not " + expected);
}

// Reads the record at `at`, and leaves `at` on the next one.
Cells ReadCsvRecord(const std::string& text, std::size_t& at) {
  Cells cells(1);
  bool quoted = false;
  while (at < text.size()) {
    const char c = text[at++];
    if (!quoted && c == '\n') break;
    if (!quoted && c == '\r') continue;
    if (!quoted && c == ',') {
      cells.emplace_back();
      continue;
    }
    std::string& cell = cells.back() ? *cells.back() : cells.back().emplace();
    if (c != '"') {
      cell += c;
    } else if (quoted && text[at] == '"') {
      cell += text[at++];
    } else {
      quoted = !quoted;
    }
  }
  if (quoted) throw std::runtime_error("CSV ends inside a quoted cell");
  return cells;
}

std::string UrlDecode(const std::string& text) {
  std::string decoded;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (text[at] == '%' && at + 2 < text.size()) {
      decoded += static_cast<char>(std::stoi(text.substr(at + 1, 2), nullptr, 16));
      at += 2;
    } else {
      decoded += text[at] == '+' ? ' ' : text[at];
    }
  }
  return decoded;
}

}  // namespace

void Row::Set(std::string column, std::string value) {
  cells_.emplace_back(std::move(column), std::move(value));
}

std::optional<std::string> Row::GetString(const char* column) const {
  for (const auto& [name, value] : cells_) {
    if (name == column) return value;
  }
  return std::nullopt;
}

std::optional<std::int64_t> Row::GetInt64(const char* column) const {
  const auto text = GetString(column);
  if (!text) return std::nullopt;
  char* end = nullptr;
  errno = 0;
  const std::int64_t value = std::strtoll(text->c_str(), &end, 10);
  if (text->empty() || *end != '\0' || errno != 0) Reject(column, *text, "a 64-bit integer");
  return value;
}

std::optional<double> Row::GetDouble(const char* column) const {
  const auto text = GetString(column);
  if (!text) return std::nullopt;
  char* end = nullptr;
  const double value = std::strtod(text->c_str(), &end);
  if (text->empty() || *end != '\0' || !std::isfinite(value)) Reject(column, *text, "a number");
  return value;
}

std::optional<bool> Row::GetBool(const char* column) const {
  const auto text = GetString(column);
  if (!text) return std::nullopt;
  if (*text == "t" || *text == "true") return true;
  if (*text == "f" || *text == "false") return false;
  Reject(column, *text, "a boolean");
}

std::optional<std::string> Row::GetTimestamp(const char* column) const {
  auto text = GetString(column);
  if (!text) return std::nullopt;
  if (text->size() < sizeof("2025-01-01 00:00:00") - 1) Reject(column, *text, "a timestamp");
  // PostgreSQL prints "2025-01-01 09:00:00+01", which SQLite cannot parse.
  (*text)[10] = 'T';
  const char sign = (*text)[text->size() - 3];
  if (sign == '+' || sign == '-') *text += ":00";
  return text;
}

std::vector<Row> ParseCsv(const std::string& text) {
  std::size_t at = 0;
  const Cells header = ReadCsvRecord(text, at);
  std::vector<Row> rows;
  while (at < text.size()) {
    const Cells cells = ReadCsvRecord(text, at);
    if (cells.size() != header.size()) {
      throw std::runtime_error("CSV row " + std::to_string(rows.size() + 1) + " does not fit the header");
    }
    Row& row = rows.emplace_back();
    for (std::size_t i = 0; i < cells.size(); ++i) {
      if (cells[i]) row.Set(header[i].value_or(""), *cells[i]);
    }
  }
  return rows;
}

std::vector<Row> ParseFormLines(const std::string& text) {
  std::vector<Row> rows;
  bool starts_line = true;
  for (std::size_t at = 0; at < text.size();) {
    const std::size_t end = std::min(text.find_first_of("&\r\n", at), text.size());
    const std::string pair = text.substr(at, end - at);
    if (const std::size_t equals = pair.find('='); equals != std::string::npos) {
      if (starts_line) rows.emplace_back();
      rows.back().Set(UrlDecode(pair.substr(0, equals)), UrlDecode(pair.substr(equals + 1)));
      starts_line = false;
    }
    if (text[end] != '&') starts_line = true;
    at = end + 1;
  }
  return rows;
}

std::string ReadFile(const std::string& path) {
  std::FILE* file = std::fopen(path.c_str(), "rb");
  if (!file) throw std::runtime_error("cannot read " + path);
  std::string text;
  char buffer[4096];
  while (const std::size_t size = std::fread(buffer, 1, sizeof buffer, file)) text.append(buffer, size);
  std::fclose(file);
  return text;
}

}  // namespace shop
