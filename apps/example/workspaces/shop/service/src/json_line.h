#pragma once

#include <cstdint>
#include <cstdio>
#include <optional>
#include <string>

namespace shop {

// Visits a generated record's fields and prints them as one JSON object. An unset field is null.
class JsonLine {
 public:
  template <typename T>
  void Field(const char* name, const std::optional<T>& value) {
    if (!body_.empty()) body_ += ',';
    body_ += Encode(std::string(name)) + ':' + (value ? Encode(*value) : "null");
  }

  std::string Finish() const { return '{' + body_ + "}\n"; }

 private:
  static std::string Encode(bool value) { return value ? "true" : "false"; }
  static std::string Encode(std::int64_t value) { return std::to_string(value); }

  static std::string Encode(double value) {
    char digits[32];
    std::snprintf(digits, sizeof digits, "%.17g", value);
    return digits;
  }

  static std::string Encode(const std::string& value) {
    std::string text = "\"";
    for (const char c : value) {
      if (static_cast<unsigned char>(c) < 0x20) {
        char escape[8];
        std::snprintf(escape, sizeof escape, "\\u%04x", static_cast<unsigned char>(c));
        text += escape;
        continue;
      }
      if (c == '"' || c == '\\') text += '\\';
      text += c;
    }
    return text + '"';
  }

  std::string body_;
};

template <typename Record>
std::string ToJsonLine(const Record& record) {
  JsonLine line;
  record.VisitFields(line);
  return line.Finish();
}

}  // namespace shop
