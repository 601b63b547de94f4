"""The study of a pilot: who took part, its tables, and how right the estimates were."""
