// Starts every enhancement.
