"""The evaluator for any game and house rule, in which Normal's bidding and rules of thumb drive the play-outs."""
