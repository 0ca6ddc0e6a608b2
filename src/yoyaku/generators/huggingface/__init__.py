"""Any sequence-to-sequence model that Transformers loads. Importing this package's modules needs the extra."""
