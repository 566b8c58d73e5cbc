package lesson

import "fourinarow/engine/exercise"

// course holds no answers: the solver judges each move, and a test lists the right ones.
var course = []Lesson{
	{FourInARow, []Exercise{
		win(1, "434545"),
		win(1, "224455"),
		win(1, "324345545"),
		win(1, "454545"),
	}},
	{Blocking, []Exercise{
		find(exercise.SoundMove, "43454"),
		find(exercise.SoundMove, "32445"),
		find(exercise.SoundMove, "44552"),
		find(exercise.SoundMove, "233454455"),
	}},
	{OpenThree, []Exercise{
		win(2, "4455"),
		win(2, "3355"),
		win(2, "5435246"),
		win(2, "654767467557"),
	}},
	{StopOpenThree, []Exercise{
		find(exercise.SoundMove, "445"),
		find(exercise.SoundMove, "335"),
		find(exercise.SoundMove, "544354256"),
	}},
	{UnderThreat, []Exercise{
		avoid("44214241"),
		avoid("33443545"),
		avoid("134344334"),
		win(1, "442142413"),
	}},
	{DoubleThreat, []Exercise{
		win(2, "552275"),
		win(2, "656544666"),
		win(2, "4334534454"),
		find(exercise.SoundMove, "34363354"),
	}},
	{StackedThreats, []Exercise{
		win(2, "4745557775"),
		win(2, "4524754552"),
		win(2, "55444556"),
		find(exercise.SoundMove, "54433344").about(11, 21, 22, 31, 33, 41, 44),
	}},
	{Seven, []Exercise{
		win(2, "1144122323").about(13, 23, 33, 22, 11),
		win(3, "5423322433").about(23, 33, 43, 32, 21),
		win(3, "2441435335").about(33, 43, 53, 42, 51),
		find(exercise.SoundMove, "3552234342").about(23, 33, 43, 32, 21),
	}},
	{ForcingRuns, []Exercise{
		win(3, "53544645"),
		win(3, "34444432"),
		win(3, "36615446"),
		win(4, "3355342"),
	}},
	{Centre, []Exercise{
		find(exercise.BestMove, ""),
		find(exercise.BestMove, "17"),
		find(exercise.BestMove, "4"),
		find(exercise.BestMove, "44"),
	}},
	{OddAndEven, []Exercise{
		find(exercise.BestMove, "2534335233"),
		find(exercise.BestMove, "2744224312"),
		find(exercise.BestMove, "51411664631"),
		find(exercise.BestMove, "54542435433"),
	}},
	{Zugzwang, []Exercise{
		win(2, "44431443131421211733322752277775555"),
		win(3, "446663646644455335575577233732277"),
		win(4, "27517372513212263677553315521134"),
	}},
	{Openings, []Exercise{keep("44"), keep("43"), keep("42"), keep("41")}},
	{SecondSeat, []Exercise{find(exercise.BestMove, "4"), find(exercise.BestMove, "444"), keep("3"), keep("2"), keep("1")}},
}
