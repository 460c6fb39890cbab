"""Small classifiers that tell what a sentence is for, fitted from example sentences."""
