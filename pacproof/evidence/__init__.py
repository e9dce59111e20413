"""Terms and derivations as JSON, and the evidence that ships with the library. Only the standard library is needed."""
