package lesson

import (
	"fourinarow/engine/exercise"
	"fourinarow/views/i18n"
)

// course holds no answers: the solver judges each move, and a test lists the right ones.
var course = []Lesson{
	{FourInARow, i18n.Say("lesson.four-in-a-row.title"), i18n.Say("lesson.four-in-a-row.idea"), []Exercise{
		win(1, "434545", i18n.Say("lesson.four-in-a-row.ask-1"), i18n.Say("lesson.four-in-a-row.praise-1")),
		win(1, "224455", i18n.Say("lesson.four-in-a-row.ask-2"), i18n.Say("lesson.four-in-a-row.praise-2")),
		win(1, "324345545", i18n.Say("lesson.four-in-a-row.ask-3"), i18n.Say("lesson.four-in-a-row.praise-3")),
		win(1, "454545", i18n.Say("lesson.four-in-a-row.ask-4"), i18n.Say("lesson.four-in-a-row.praise-4")),
	}},
	{Blocking, i18n.Say("lesson.blocking.title"), i18n.Say("lesson.blocking.idea"), []Exercise{
		find(exercise.SoundMove, "43454", i18n.Say("lesson.blocking.ask-1"), i18n.Say("lesson.blocking.praise-1")),
		find(exercise.SoundMove, "32445", i18n.Say("lesson.blocking.ask-2"), i18n.Say("lesson.blocking.praise-2")),
		find(exercise.SoundMove, "44552", i18n.Say("lesson.blocking.ask-3"), i18n.Say("lesson.blocking.praise-3")),
		find(exercise.SoundMove, "233454455", i18n.Say("lesson.blocking.ask-4"), i18n.Say("lesson.blocking.praise-4")),
	}},
	{OpenThree, i18n.Say("lesson.open-three.title"), i18n.Say("lesson.open-three.idea"), []Exercise{
		win(2, "4455", i18n.Say("lesson.open-three.ask-1"), i18n.Say("lesson.open-three.praise-1")),
		win(2, "3355", i18n.Say("lesson.open-three.ask-2"), i18n.Say("lesson.open-three.praise-2")),
		win(2, "5435246", i18n.Say("lesson.open-three.ask-3"), i18n.Say("lesson.open-three.praise-3")),
		win(2, "654767467557", i18n.Say("lesson.open-three.ask-4"), i18n.Say("lesson.open-three.praise-4")),
	}},
	{StopOpenThree, i18n.Say("lesson.stop-the-open-three.title"), i18n.Say("lesson.stop-the-open-three.idea"), []Exercise{
		find(exercise.SoundMove, "445", i18n.Say("lesson.stop-the-open-three.ask-1"), i18n.Say("lesson.stop-the-open-three.praise-1")),
		find(exercise.SoundMove, "335", i18n.Say("lesson.stop-the-open-three.ask-2"), i18n.Say("lesson.stop-the-open-three.praise-2")),
		find(exercise.SoundMove, "4553462", i18n.Say("lesson.stop-the-open-three.ask-3"), i18n.Say("lesson.stop-the-open-three.praise-3")),
	}},
	{UnderThreat, i18n.Say("lesson.under-a-threat.title"), i18n.Say("lesson.under-a-threat.idea"), []Exercise{
		avoid("44214241", i18n.Say("lesson.under-a-threat.ask-1"), i18n.Say("lesson.under-a-threat.praise-1")),
		avoid("33443545", i18n.Say("lesson.under-a-threat.ask-2"), i18n.Say("lesson.under-a-threat.praise-2")),
		avoid("134344334", i18n.Say("lesson.under-a-threat.ask-3"), i18n.Say("lesson.under-a-threat.praise-3")),
		win(1, "442142413", i18n.Say("lesson.under-a-threat.ask-4"), i18n.Say("lesson.under-a-threat.praise-4")),
	}},
	{DoubleThreat, i18n.Say("lesson.double-threat.title"), i18n.Say("lesson.double-threat.idea"), []Exercise{
		win(2, "552275", i18n.Say("lesson.double-threat.ask-1"), i18n.Say("lesson.double-threat.praise-1")),
		win(2, "656544666", i18n.Say("lesson.double-threat.ask-2"), i18n.Say("lesson.double-threat.praise-2")),
		win(2, "4334534454", i18n.Say("lesson.double-threat.ask-3"), i18n.Say("lesson.double-threat.praise-3")),
		find(exercise.SoundMove, "34363354", i18n.Say("lesson.double-threat.ask-4"), i18n.Say("lesson.double-threat.praise-4")),
	}},
	{StackedThreats, i18n.Say("lesson.stacked-threats.title"), i18n.Say("lesson.stacked-threats.idea"), []Exercise{
		win(2, "4745557775", i18n.Say("lesson.stacked-threats.ask-1"), i18n.Say("lesson.stacked-threats.praise-1")),
		win(2, "4524754552", i18n.Say("lesson.stacked-threats.ask-2"), i18n.Say("lesson.stacked-threats.praise-2")),
		win(2, "55444556", i18n.Say("lesson.stacked-threats.ask-3"), i18n.Say("lesson.stacked-threats.praise-3")),
		find(exercise.SoundMove, "54433344", i18n.Say("lesson.stacked-threats.ask-4"), i18n.Say("lesson.stacked-threats.praise-4")),
	}},
	{Seven, i18n.Say("lesson.seven.title"), i18n.Say("lesson.seven.idea"), []Exercise{
		win(2, "1144122323", i18n.Say("lesson.seven.ask-1"), i18n.Say("lesson.seven.praise-1")),
		win(3, "5423322433", i18n.Say("lesson.seven.ask-2"), i18n.Say("lesson.seven.praise-2")),
		win(3, "2441435335", i18n.Say("lesson.seven.ask-3"), i18n.Say("lesson.seven.praise-3")),
		find(exercise.SoundMove, "3552234342", i18n.Say("lesson.seven.ask-4"), i18n.Say("lesson.seven.praise-4")),
	}},
	{ForcingRuns, i18n.Say("lesson.forcing-runs.title"), i18n.Say("lesson.forcing-runs.idea"), []Exercise{
		win(3, "53544645", i18n.Say("lesson.forcing-runs.ask-1"), i18n.Say("lesson.forcing-runs.praise-1")),
		win(3, "34444432", i18n.Say("lesson.forcing-runs.ask-2"), i18n.Say("lesson.forcing-runs.praise-2")),
		win(3, "36615446", i18n.Say("lesson.forcing-runs.ask-3"), i18n.Say("lesson.forcing-runs.praise-3")),
		win(4, "3355342", i18n.Say("lesson.forcing-runs.ask-4"), i18n.Say("lesson.forcing-runs.praise-4")),
	}},
	{Centre, i18n.Say("lesson.centre.title"), i18n.Say("lesson.centre.idea"), []Exercise{
		find(exercise.BestMove, "", i18n.Say("lesson.centre.ask-1"), i18n.Say("lesson.centre.praise-1")),
		find(exercise.BestMove, "17", i18n.Say("lesson.centre.ask-2"), i18n.Say("lesson.centre.praise-2")),
		find(exercise.BestMove, "4", i18n.Say("lesson.centre.ask-3"), i18n.Say("lesson.centre.praise-3")),
		find(exercise.BestMove, "44", i18n.Say("lesson.centre.ask-4"), i18n.Say("lesson.centre.praise-4")),
	}},
	{OddAndEven, i18n.Say("lesson.odd-and-even.title"), i18n.Say("lesson.odd-and-even.idea"), []Exercise{
		find(exercise.BestMove, "2534335233", i18n.Say("lesson.odd-and-even.ask-1"), i18n.Say("lesson.odd-and-even.praise-1")),
		find(exercise.BestMove, "2744224312", i18n.Say("lesson.odd-and-even.ask-2"), i18n.Say("lesson.odd-and-even.praise-2")),
		find(exercise.BestMove, "51411664631", i18n.Say("lesson.odd-and-even.ask-3"), i18n.Say("lesson.odd-and-even.praise-3")),
		find(exercise.BestMove, "54542435433", i18n.Say("lesson.odd-and-even.ask-4"), i18n.Say("lesson.odd-and-even.praise-4")),
	}},
	{Zugzwang, i18n.Say("lesson.zugzwang.title"), i18n.Say("lesson.zugzwang.idea"), []Exercise{
		win(2, "44431443131421211733322752277775555", i18n.Say("lesson.zugzwang.ask-1"), i18n.Say("lesson.zugzwang.praise-1")),
		win(3, "446663646644455335575577233732277", i18n.Say("lesson.zugzwang.ask-2"), i18n.Say("lesson.zugzwang.praise-2")),
		win(5, "643554445364563645665333777777", i18n.Say("lesson.zugzwang.ask-3"), i18n.Say("lesson.zugzwang.praise-3")),
	}},
}
