"""States, and the interfaces of the parts that read and change them."""
