from schema import Entity, Field, Type

REFUNDS = Entity(
    name="refunds",
    record="RefundRecord",
    owner="payments",
    key="refund_id",
    fields=[
        Field("refund_id", Type.STRING, doc="The payment provider's id."),
        Field("order_id", Type.INT64, doc="The order that is refunded, in part or in full."),
        Field("amount_cents", Type.INT64, doc="Always positive."),
        Field("currency", Type.STRING, doc="ISO 4217 code of the amount."),
        Field("status", Type.STRING, doc="pending, succeeded or failed."),
        Field("reason", Type.STRING, doc="Free text from support."),
        Field("created_at", Type.TIMESTAMP, doc="When the provider accepted it."),
    ],
)
