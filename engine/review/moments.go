package review

import (
	"cmp"
	"context"
	"slices"

	"fourinarow/engine"
	"fourinarow/engine/fact"
	"fourinarow/engine/solver"
)

// What counts beside the chances that a move cost, in the same unit. TestTheAdviceIsWorthTaking measures their effect.
const (
	blunderBonus    Chances = 0.15
	plainBonus      Chances = 0.35 // the move has a plain cause, or needs none
	causeBonus      Chances = 0.15 // it has one that shows in hindsight or, where there are no causes, a reason that can be seen
	minBonus        Chances = 0.1  // the most that either adds to a move that cost nothing
	visibleBonus    Chances = 0.05 // its reason can be seen on the board
	bestAdviceBonus Chances = 0.03 // the advice is also the solver's choice
	lateBonus       Chances = 0.1  // for the last move of a full board: a late slip is less often undone
)

const (
	maxMoments = 3
	// shortlist is how many moves, and how many columns for each, are estimated precisely and explained.
	shortlist = 4
	// minCost is what a move must cost to be a key moment, unless it is a blunder or a loss's first.
	minCost Chances = 0.15
	// hopeless is the distance of a forced loss from which no defence is worth teaching.
	hopeless = 4
)

// KeyMoment is the first of [Story.Moments], if there is one, for a caller that needs no more of the review.
func KeyMoment(ctx context.Context, s *solver.Solver, game engine.Game, start int, seat engine.Seat) (Move, bool, error) {
	e := estimator{cachedSolver{ctx, s, scoreCache{}}, lossOf(game, start), playoutCache{}}
	var moves []Move
	for index := game.Len() - 1; index >= max(start, 0); index-- {
		if b := game.Prefix(index).Board(); b.Turn() == seat {
			m, err := grade(e.cachedSolver, b, game.Move(index))
			if err != nil {
				return Move{}, false, err
			}
			moves = slices.Insert(moves, 0, m)
		}
	}
	moments, err := e.keyMoments(moves, game.Board().Result())
	if len(moments) == 0 {
		return Move{}, false, err
	}
	return moments[0], true, nil
}

// ranked is an item with the value by which it is chosen.
type ranked[T any] struct {
	item  T
	value Chances
}

// top is the items with the highest values, the highest first.
func top[T any](all []ranked[T], count int) []ranked[T] {
	slices.SortStableFunc(all, func(a, b ranked[T]) int { return cmp.Compare(b.value, a.value) })
	return all[:min(len(all), count)]
}

func bonusIf(applies bool, bonus Chances) Chances {
	if applies {
		return bonus
	}
	return 0
}

// keyMoments picks among one seat's moves in a game with that result, and explains them.
func (e estimator) keyMoments(moves []Move, result engine.Result) (moments []Move, err error) {
	var costly []ranked[Move]
	for _, m := range moves {
		if m.Grade == fact.Best {
			continue
		}
		columns, err := e.alternatives(m)
		if err != nil {
			return nil, err
		}
		played, err := e.chancesAfter(m.Board, m.Column, rough)
		if err != nil {
			return nil, err
		}
		costly = append(costly, ranked[Move]{m, columns[0].value - played + urgency(m)})
	}
	costly = top(costly, shortlist)
	for i, c := range costly {
		m, err := e.explain(c.item)
		if err != nil {
			return nil, err
		}
		costly[i] = ranked[Move]{m, m.AdviceChances - m.Chances + urgency(m) + e.reasonBonus(m)}
	}
	for _, c := range top(costly, shortlist) {
		m := c.item
		matters := m.Grade == fact.Blunder || m.AdviceChances-m.Chances >= minCost && m.Reason.Visible()
		needed := len(moments) == 0 && result != engine.Win(m.Seat) && result != engine.Draw
		repeats := slices.ContainsFunc(moments, func(other Move) bool { return other.Reason.Kind() == m.Reason.Kind() })
		if (matters || needed) && !repeats && len(moments) < maxMoments {
			moments = append(moments, m)
		}
	}
	return moments, nil
}

func urgency(m Move) Chances {
	return bonusIf(m.Grade == fact.Blunder, blunderBonus) + lateBonus*Chances(m.Index)/engine.Cells
}

// reasonBonus is what a move's reasons add. They add little to a move that cost nothing, and
// teach nothing once the game is about to be lost whatever is played.
func (l loss) reasonBonus(m Move) Chances {
	if m.Grade != fact.Blunder && m.Before < 0 && m.Before.Distance(m.Board) <= hopeless {
		return 0
	}
	bonus := [...]Chances{hindsight: causeBonus, plain: plainBonus}[m.Cause.clarity(m)]
	if l.selfEvident(m) {
		bonus = plainBonus
	} else if !l.lostBy(m.Seat) && m.Reason.Visible() {
		bonus = causeBonus
	}
	return min(bonus, minBonus+max(m.AdviceChances-m.Chances, 0)) + bonusIf(m.Reason.Visible(), visibleBonus)
}

// promise is what a column is likely to get as its reasonBonus, as far as that is known without a search.
func (l loss) promise(m Move, column engine.Column) Chances {
	m.Advice.Column = column
	third := standingFrom(sidesOf(m.Board), landing(m.Board, column)) != 0
	return bonusIf(m.Grade == fact.Blunder || third || l.lostBy(m.Seat) && (l.leftOpen(m).Discs > 0 || l.opened(m).Discs > 0), plainBonus)
}

// alternatives is the most promising columns that are right in place of a move that is not best, by their rough chances and their promise.
func (e estimator) alternatives(m Move) ([]ranked[engine.Column], error) {
	columns, err := e.reaching(m.Board, fromCentre, minRightScore(m), engine.Columns)
	if err != nil {
		return nil, err
	}
	all := make([]ranked[engine.Column], len(columns))
	for i, column := range columns {
		all[i].item = column
		if all[i].value, err = e.chancesAfter(m.Board, column, rough); err != nil {
			return nil, err
		}
		all[i].value += e.promise(m, column)
	}
	return top(all, shortlist), nil
}

// explain is as the function explain, but its advice is the alternative that serves a person best.
func (e estimator) explain(m Move) (Move, error) {
	if m.Grade == fact.Best {
		return explain(e.cachedSolver, m)
	}
	columns, err := e.alternatives(m)
	if err != nil {
		return Move{}, err
	}
	if m.Chances, err = e.chancesAfter(m.Board, m.Column, precise); err != nil {
		return Move{}, err
	}
	var options []ranked[Move]
	for _, column := range columns {
		if options != nil && column.value+causeBonus+visibleBonus+bestAdviceBonus <= top(options, 1)[0].value {
			break // neither this column nor a later one is likely to catch up
		}
		option, err := e.advising(m, column.item)
		if err != nil {
			return Move{}, err
		}
		options = append(options, option)
	}
	return top(options, 1)[0].item, nil
}

// advising explains the move with that column as its advice.
func (e estimator) advising(m Move, column engine.Column) (option ranked[Move], err error) {
	_, score, err := e.scoreMove(m.Board, column)
	if err != nil {
		return option, err
	}
	advice, err := whyBest(e.cachedSolver, m.Board, column, score)
	if err != nil {
		return option, err
	}
	if m, err = withAdvice(e.cachedSolver, m, advice); err != nil {
		return option, err
	}
	m.Cause = e.causeOf(m)
	m.AdviceChances, err = e.chancesAfter(m.Board, column, precise)
	return ranked[Move]{m, m.AdviceChances + e.reasonBonus(m) + bonusIf(score == m.Before, bestAdviceBonus)}, err
}
