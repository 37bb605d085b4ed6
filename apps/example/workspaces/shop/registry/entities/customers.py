from schema import Entity, Field, Type

CUSTOMERS = Entity(
    name="customers",
    record="CustomerRecord",
    owner="accounts",
    key="customer_id",
    fields=[
        Field("customer_id", Type.INT64, doc="The account's number in the app database."),
        Field("email", Type.STRING, doc="As typed at sign-up.", pii=True),
        Field("country", Type.STRING, doc="ISO 3166 code of the billing address."),
        Field("currency", Type.STRING, doc="The one that the storefront shows prices in."),
        Field("status", Type.STRING, doc="active or closed."),
        Field("created_at", Type.TIMESTAMP, doc="When the account was opened."),
    ],
)
