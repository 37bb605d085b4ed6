#pragma once

#include "gen/customers.h"
#include "gen/orders.h"
#include "gen/refunds.h"
#include "src/fx_rates.h"
#include "src/row.h"

namespace shop {

CustomerRecord BuildCustomer(const Row& row);
OrderRecord BuildOrder(const Row& row, const FxRates& rates);
RefundRecord BuildRefund(const Row& webhook);

}  // namespace shop
