"""An exact calculator, a check of his working, and graphs. docs/reference/calculator.md describes them."""
