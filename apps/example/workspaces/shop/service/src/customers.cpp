#include "src/builders.h"

namespace shop {

// `row` is from the app database's customers table.
CustomerRecord BuildCustomer(const Row& row) {
  CustomerRecord customer;
  customer.customer_id = row.GetInt64("id");
  customer.email = row.GetString("email");
  customer.country = row.GetString("country");
  customer.currency = row.GetString("display_currency");
  customer.status = row.GetString("status");
  customer.created_at = row.GetTimestamp("created_at");
  return customer;
}

}  // namespace shop
