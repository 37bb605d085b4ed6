#include "src/builders.h"

namespace shop {
namespace {

// The provider writes ISO codes in lower case.
std::optional<std::string> Upper(std::optional<std::string> text) {
  if (!text) return text;
  for (char& c : *text) {
    if (c >= 'a' && c <= 'z') c += 'A' - 'a';
  }
  return text;
}

}  // namespace

// `webhook` is the body of the payment provider's refund notification.
RefundRecord BuildRefund(const Row& webhook) {
  RefundRecord refund;
  refund.refund_id = webhook.GetString("id");
  refund.order_id = webhook.GetInt64("merchant_reference");
  refund.amount_cents = webhook.GetInt64("amount");
  refund.currency = Upper(webhook.GetString("currency"));
  refund.status = webhook.GetString("state");
  refund.reason = webhook.GetString("reason");
  refund.created_at = webhook.GetTimestamp("created");
  return refund;
}

}  // namespace shop
