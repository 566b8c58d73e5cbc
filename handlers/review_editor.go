package handlers

import (
	"fourinarow/engine/analysis"
	"fourinarow/engine/notation"
	"fourinarow/views"
)

// showSetup serves the board on which discs are placed freely, and leads to its analysis once a game can reach it.
func (a *analysisArea) showSetup(r *request) (err error) {
	settings := a.Viewer(r.ID).Settings
	setup := views.Setup{Settings: settings, Kept: keptPlace(r), Tool: views.Tool(r.Form.Get("tool"))}
	setup.Diagram, err = setupDiagram(r, views.DiagramToSetUp(setup.Kept, settings))
	side, places := setup.Tool.Side()
	switch {
	case err != nil:
	case r.Form.Has("column") && places:
		if setup.Diagram, err = setup.Diagram.Drop(side, r.column()); err == nil {
			setup.Changed = r.column()
		}
	case r.Form.Has("column") && setup.Diagram.Top(r.column()).Row > 0:
		setup.Diagram, setup.Changed = setup.Diagram.Lift(r.column()), r.column()
	case r.Form.Has("clear"):
		setup.Diagram = notation.Diagram{First: setup.Diagram.First}
	case r.Form.Has("done"):
		var position notation.Position
		if position, setup.Mistake = setup.Diagram.Position(); setup.Mistake == nil {
			return r.Leave(views.PlacePath(analysis.Open(position)))
		}
	}
	if setup.Notice, err = a.noticeFor(err, ""); err != nil {
		return err
	}
	return r.SendPage(statusFor(r, setup.Mistake), views.SetUp(setup), settings)
}

// setupDiagram is the form's board in red and yellow, or else the one to start from.
func setupDiagram(r *request, start notation.Diagram) (notation.Diagram, error) {
	if !r.Form.Has("board") {
		return start, nil
	}
	diagram, err := notation.ReadDiagram(r.Form.Get("board"))
	if err != nil {
		return start, errNotUnderstood
	}
	diagram.First = notation.Red
	if notation.Side(r.Form.Get("first")) == notation.Yellow {
		diagram = diagram.Swap()
	}
	return diagram, nil
}
