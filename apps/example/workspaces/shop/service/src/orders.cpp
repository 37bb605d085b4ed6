#include "src/builders.h"

namespace shop {

// `row` is from the app database's orders table.
OrderRecord BuildOrder(const Row& row, const FxRates& rates) {
  OrderRecord order;
  order.order_id = row.GetInt64("id");
  order.customer_id = row.GetInt64("customer_id");
  order.status = row.GetString("status");
  order.total_cents = row.GetInt64("total_cents");
  order.currency = row.GetString("currency");
  order.item_count = row.GetInt64("item_count");
  order.is_gift = row.GetBool("is_gift");
  order.created_at = row.GetTimestamp("created_at");

  if (order.total_cents && order.currency) {
    order.total_usd_cents = rates.ToUsdCents(*order.total_cents, *order.currency);
  }
  return order;
}

}  // namespace shop
