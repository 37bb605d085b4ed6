from schema import Entity, Field, Type

ORDERS = Entity(
    name="orders",
    record="OrderRecord",
    owner="checkout",
    key="order_id",
    fields=[
        Field("order_id", Type.INT64, doc="The order's number in the app database."),
        Field("customer_id", Type.INT64, doc="Null for a guest checkout."),
        Field("status", Type.STRING, doc="placed, paid, shipped or cancelled."),
        Field("total_cents", Type.INT64, doc="What the customer pays, tax included."),
        Field("currency", Type.STRING, doc="ISO 4217 code of the total."),
        Field("total_usd_cents", Type.INT64, doc="The total at the finance team's fixed rate."),
        Field("item_count", Type.INT64, doc="Units over all lines."),
        Field("is_gift", Type.BOOL, doc="Whether it ships without a receipt."),
        Field("created_at", Type.TIMESTAMP, doc="When checkout finished."),
    ],
)
