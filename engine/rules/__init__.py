"""What every game is made from: the questions that its rules answer, a kind of turn, a move, and the scoring."""
