"""The learnt mental model of Gani, Shao and Chandraker (arXiv:2610.12453), on games and on text."""
