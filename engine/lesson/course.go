package lesson

import (
	"fourinarow/engine/catalogue"
	"fourinarow/engine/pose"
)

// course holds no answers: the solver judges each move, and a test lists the right ones.
var course = []Lesson{
	{FourInARow, catalogue.Say("lesson.four-in-a-row.title"), catalogue.Say("lesson.four-in-a-row.idea"), []Exercise{
		win(1, "434545", catalogue.Say("lesson.four-in-a-row.ask-1"), catalogue.Say("lesson.four-in-a-row.praise-1")),
		win(1, "224455", catalogue.Say("lesson.four-in-a-row.ask-2"), catalogue.Say("lesson.four-in-a-row.praise-2")),
		win(1, "324345545", catalogue.Say("lesson.four-in-a-row.ask-3"), catalogue.Say("lesson.four-in-a-row.praise-3")),
		win(1, "454545", catalogue.Say("lesson.four-in-a-row.ask-4"), catalogue.Say("lesson.four-in-a-row.praise-4")),
	}},
	{Blocking, catalogue.Say("lesson.blocking.title"), catalogue.Say("lesson.blocking.idea"), []Exercise{
		find(pose.SoundMove, "43454", catalogue.Say("lesson.blocking.ask-1"), catalogue.Say("lesson.blocking.praise-1")),
		find(pose.SoundMove, "32445", catalogue.Say("lesson.blocking.ask-2"), catalogue.Say("lesson.blocking.praise-2")),
		find(pose.SoundMove, "44552", catalogue.Say("lesson.blocking.ask-3"), catalogue.Say("lesson.blocking.praise-3")),
		find(pose.SoundMove, "233454455", catalogue.Say("lesson.blocking.ask-4"), catalogue.Say("lesson.blocking.praise-4")),
	}},
	{OpenThree, catalogue.Say("lesson.open-three.title"), catalogue.Say("lesson.open-three.idea"), []Exercise{
		win(2, "4455", catalogue.Say("lesson.open-three.ask-1"), catalogue.Say("lesson.open-three.praise-1")),
		win(2, "3355", catalogue.Say("lesson.open-three.ask-2"), catalogue.Say("lesson.open-three.praise-2")),
		win(2, "5435246", catalogue.Say("lesson.open-three.ask-3"), catalogue.Say("lesson.open-three.praise-3")),
		win(2, "654767467557", catalogue.Say("lesson.open-three.ask-4"), catalogue.Say("lesson.open-three.praise-4")),
	}},
	{StopOpenThree, catalogue.Say("lesson.stop-the-open-three.title"), catalogue.Say("lesson.stop-the-open-three.idea"), []Exercise{
		find(pose.SoundMove, "445", catalogue.Say("lesson.stop-the-open-three.ask-1"), catalogue.Say("lesson.stop-the-open-three.praise-1")),
		find(pose.SoundMove, "335", catalogue.Say("lesson.stop-the-open-three.ask-2"), catalogue.Say("lesson.stop-the-open-three.praise-2")),
		find(pose.SoundMove, "4553462", catalogue.Say("lesson.stop-the-open-three.ask-3"), catalogue.Say("lesson.stop-the-open-three.praise-3")),
	}},
	{UnderThreat, catalogue.Say("lesson.under-a-threat.title"), catalogue.Say("lesson.under-a-threat.idea"), []Exercise{
		avoid("44214241", catalogue.Say("lesson.under-a-threat.ask-1"), catalogue.Say("lesson.under-a-threat.praise-1")),
		avoid("33443545", catalogue.Say("lesson.under-a-threat.ask-2"), catalogue.Say("lesson.under-a-threat.praise-2")),
		avoid("134344334", catalogue.Say("lesson.under-a-threat.ask-3"), catalogue.Say("lesson.under-a-threat.praise-3")),
		win(1, "442142413", catalogue.Say("lesson.under-a-threat.ask-4"), catalogue.Say("lesson.under-a-threat.praise-4")),
	}},
	{DoubleThreat, catalogue.Say("lesson.double-threat.title"), catalogue.Say("lesson.double-threat.idea"), []Exercise{
		win(2, "552275", catalogue.Say("lesson.double-threat.ask-1"), catalogue.Say("lesson.double-threat.praise-1")),
		win(2, "656544666", catalogue.Say("lesson.double-threat.ask-2"), catalogue.Say("lesson.double-threat.praise-2")),
		win(2, "4334534454", catalogue.Say("lesson.double-threat.ask-3"), catalogue.Say("lesson.double-threat.praise-3")),
		find(pose.SoundMove, "34363354", catalogue.Say("lesson.double-threat.ask-4"), catalogue.Say("lesson.double-threat.praise-4")),
	}},
	{StackedThreats, catalogue.Say("lesson.stacked-threats.title"), catalogue.Say("lesson.stacked-threats.idea"), []Exercise{
		win(2, "4745557775", catalogue.Say("lesson.stacked-threats.ask-1"), catalogue.Say("lesson.stacked-threats.praise-1")),
		win(2, "4524754552", catalogue.Say("lesson.stacked-threats.ask-2"), catalogue.Say("lesson.stacked-threats.praise-2")),
		win(2, "55444556", catalogue.Say("lesson.stacked-threats.ask-3"), catalogue.Say("lesson.stacked-threats.praise-3")),
		find(pose.SoundMove, "54433344", catalogue.Say("lesson.stacked-threats.ask-4"), catalogue.Say("lesson.stacked-threats.praise-4")),
	}},
	{Seven, catalogue.Say("lesson.seven.title"), catalogue.Say("lesson.seven.idea"), []Exercise{
		win(2, "1144122323", catalogue.Say("lesson.seven.ask-1"), catalogue.Say("lesson.seven.praise-1")),
		win(3, "5423322433", catalogue.Say("lesson.seven.ask-2"), catalogue.Say("lesson.seven.praise-2")),
		win(3, "2441435335", catalogue.Say("lesson.seven.ask-3"), catalogue.Say("lesson.seven.praise-3")),
		find(pose.SoundMove, "3552234342", catalogue.Say("lesson.seven.ask-4"), catalogue.Say("lesson.seven.praise-4")),
	}},
	{ForcingRuns, catalogue.Say("lesson.forcing-runs.title"), catalogue.Say("lesson.forcing-runs.idea"), []Exercise{
		win(3, "53544645", catalogue.Say("lesson.forcing-runs.ask-1"), catalogue.Say("lesson.forcing-runs.praise-1")),
		win(3, "34444432", catalogue.Say("lesson.forcing-runs.ask-2"), catalogue.Say("lesson.forcing-runs.praise-2")),
		win(3, "36615446", catalogue.Say("lesson.forcing-runs.ask-3"), catalogue.Say("lesson.forcing-runs.praise-3")),
		win(4, "3355342", catalogue.Say("lesson.forcing-runs.ask-4"), catalogue.Say("lesson.forcing-runs.praise-4")),
	}},
	{Centre, catalogue.Say("lesson.centre.title"), catalogue.Say("lesson.centre.idea"), []Exercise{
		find(pose.BestMove, "", catalogue.Say("lesson.centre.ask-1"), catalogue.Say("lesson.centre.praise-1")),
		find(pose.BestMove, "17", catalogue.Say("lesson.centre.ask-2"), catalogue.Say("lesson.centre.praise-2")),
		find(pose.BestMove, "4", catalogue.Say("lesson.centre.ask-3"), catalogue.Say("lesson.centre.praise-3")),
		find(pose.BestMove, "44", catalogue.Say("lesson.centre.ask-4"), catalogue.Say("lesson.centre.praise-4")),
	}},
	{OddAndEven, catalogue.Say("lesson.odd-and-even.title"), catalogue.Say("lesson.odd-and-even.idea"), []Exercise{
		find(pose.BestMove, "2534335233", catalogue.Say("lesson.odd-and-even.ask-1"), catalogue.Say("lesson.odd-and-even.praise-1")),
		find(pose.BestMove, "2744224312", catalogue.Say("lesson.odd-and-even.ask-2"), catalogue.Say("lesson.odd-and-even.praise-2")),
		find(pose.BestMove, "51411664631", catalogue.Say("lesson.odd-and-even.ask-3"), catalogue.Say("lesson.odd-and-even.praise-3")),
		find(pose.BestMove, "54542435433", catalogue.Say("lesson.odd-and-even.ask-4"), catalogue.Say("lesson.odd-and-even.praise-4")),
	}},
	{Zugzwang, catalogue.Say("lesson.zugzwang.title"), catalogue.Say("lesson.zugzwang.idea"), []Exercise{
		win(2, "44431443131421211733322752277775555", catalogue.Say("lesson.zugzwang.ask-1"), catalogue.Say("lesson.zugzwang.praise-1")),
		win(3, "446663646644455335575577233732277", catalogue.Say("lesson.zugzwang.ask-2"), catalogue.Say("lesson.zugzwang.praise-2")),
		win(5, "643554445364563645665333777777", catalogue.Say("lesson.zugzwang.ask-3"), catalogue.Say("lesson.zugzwang.praise-3")),
	}},
}
