// Package review is the coach. It finds the values of package fact: a hint ([Advise]), the grade and reason of a move
// ([Judge], [Blunder]), the verdict at a posed position ([Rule]), and the story of a whole game ([Review]).
// They hold only what the solver or the board proves. A search that is stopped fails with solver.ErrUnknown.
//
// # Terms
//
// "Wins in 5" counts the winner's own discs, the winning one included, and so does "loses in 5". A line is a move and then
// best play to the end of the game; among equal moves it takes a forcing one, then one that makes threats, then the most
// central. A run is a win in which each of the winner's discs leaves a threat that must be blocked.
//
// # Grades
//
// A move is best if no column scores higher. It is a blunder if it loses in 4 or fewer, where the best column does not
// lose or holds out at least 2 longer, or if it gives up a win in 4 or fewer. Otherwise it is a mistake if it makes the
// outcome worse, and else fine.
//
// # Reasons
//
// A move gets the first reason that is true and that matters. Each finder in why_best.go and why_worse.go states both
// conditions. To add an idea, name it in package fact, add its finder to one of the two lists, word it in package views,
// and say what makes it true in ideas_test.go: the check of the coach's claims refuses an idea that it does not know.
//
// # Key moments
//
// The solver picks key moments badly, since a win in 19 that neither side can find counts as much as a win in 5. So the
// solver says what is true, and [Chances] say what matters: a key moment is the move that gives up the most chances
// against a column that the solver scores higher and that [Rule] finds right.
//
// A move's reason follows best play, and the game seldom did. So a loss's key moment is told by one four, which the move
// left to the winner or failed to build ([Cause]). A move with such a cause is preferred to one that cost somewhat more.
package review
