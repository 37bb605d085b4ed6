from entities.customers import CUSTOMERS
from entities.orders import ORDERS
from entities.refunds import REFUNDS

ALL = [CUSTOMERS, ORDERS, REFUNDS]
