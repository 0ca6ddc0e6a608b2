"""Abstracts that a generator writes: `passages` says what it reads, `vetting` what is kept, and `joining` how."""
