"""The kernels that halt a stream of tokens."""
