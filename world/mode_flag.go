package world

// captureTheFlag scores for bringing the other side's flag to a base whose own flag is home.
type captureTheFlag struct{ couriers }

const captureLimit = 5

// Where each objective is kept in Versus.Objectives.
var (
	flagIndex = [teamCount]int{Red: 0, Blue: 1}
	baseIndex = [teamCount]int{Red: 2, Blue: 3}
)

func (w *World) flag(team Team) *Objective { return &w.Versus.Objectives[flagIndex[team]] }

func (r captureTheFlag) begin(w *World) {
	r.open(w, captureLimit)
	for _, team := range bothTeams {
		flag := Objective{Kind: Flag, Team: team, Pos: w.basePlace(team), Home: true, Carrier: NoSlot}
		base := flag
		base.Kind = Base
		*w.flag(team), w.Versus.Objectives[baseIndex[team]] = flag, base
	}
}

func (r captureTheFlag) judge(w *World) Outcome {
	if r.muster(w, r.relief(w), getReady) {
		// Both flags move before either scores, so that neither side is favoured within a tick.
		r.tend(w, Red)
		r.tend(w, Blue)
		r.score(w, Red)
		r.score(w, Blue)
	}
	return r.verdict(w)
}

func (r captureTheFlag) tend(w *World, team Team) {
	flag, home := w.flag(team), w.basePlace(team)
	if !flag.Home && !flag.Carried {
		if slot := w.touching(flag.Pos, team); slot != NoSlot {
			w.sendHome(flag, home, slot)
			return
		}
	}
	r.haul(w, flag, team.Other(), home)
}

func (r captureTheFlag) score(w *World, team Team) {
	own, prize := w.flag(team), w.flag(team.Other())
	if prize.Carried && own.Home && prize.Pos.Within(own.Pos, ObjectiveReach) && !w.guess {
		r.capture(w, team, prize.Carrier, own.Pos)
		prize.rest(w.basePlace(team.Other()), true)
	}
}
