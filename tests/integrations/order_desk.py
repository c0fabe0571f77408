"""One small job for every framework."""

QUESTION = "Who is carrying order A-17?"
RIGHT, WRONG = "Order A-17 was shipped with DHL.", "Order A-17 was shipped with FedEx."
POLICY = "Returns are accepted for 30 days."


def get_order(id: str) -> dict:
    """Looks up an order."""
    return {"id": id, "status": "shipped", "carrier": "DHL"}
