#pragma once

#include "src/row.h"

namespace shop {

// Finance's fixed exchange rates, in millionths so that no rounding depends on the machine.
class FxRates {
 public:
  explicit FxRates(const std::vector<Row>& rates) : rates_(rates) {}

  // Null when finance has published no rate.
  std::optional<std::int64_t> ToUsdCents(std::int64_t cents, const std::string& code) const {
    for (const Row& rate : rates_) {
      if (rate.GetString("code") != code) continue;
      return (cents * rate.GetInt64("usd_micros").value() + 500'000) / 1'000'000;
    }
    return std::nullopt;
  }

 private:
  std::vector<Row> rates_;
};

}  // namespace shop
