#include "src/builders.h"

#include "tests/testing.h"

namespace shop {
namespace {

OrderRecord SampleOrder(std::size_t index) {
  const FxRates rates(ParseCsv(ReadFile("samples/fx_rates.csv")));
  return BuildOrder(ParseCsv(ReadFile("samples/orders.csv")).at(index), rates);
}

TEST(OrderCopiesTheAppDatabaseColumns) {
  const OrderRecord order = SampleOrder(0);
  EXPECT_EQ(order.order_id, 1001);
  EXPECT_EQ(order.customer_id, 1);
  EXPECT_EQ(order.status, "shipped");
  EXPECT_EQ(order.total_cents, 4990);
  EXPECT_EQ(order.currency, "EUR");
  EXPECT_EQ(order.is_gift, false);
  EXPECT_EQ(order.created_at, "2025-03-01T09:15:00+01:00");
}

TEST(OrderTotalIsConvertedWhenThereIsARate) {
  EXPECT_EQ(SampleOrder(0).total_usd_cents, 5389);
  EXPECT_TRUE(!SampleOrder(6).total_usd_cents);
}

TEST(CustomerCopiesTheAppDatabaseColumns) {
  const CustomerRecord customer = BuildCustomer(ParseCsv(ReadFile("samples/customers.csv")).at(1));
  EXPECT_EQ(customer.customer_id, 2);
  EXPECT_EQ(customer.country, "US");
  EXPECT_EQ(customer.currency, "USD");
}

TEST(RefundIsReadFromTheWebhook) {
  const RefundRecord refund = BuildRefund(ParseFormLines(ReadFile("samples/refund_webhooks.log")).at(0));
  EXPECT_EQ(refund.refund_id, "re_7f3a");
  EXPECT_EQ(refund.order_id, 1003);
  EXPECT_EQ(refund.currency, "GBP");
  EXPECT_EQ(refund.reason, "Arrived late & damaged");
}

}  // namespace
}  // namespace shop
