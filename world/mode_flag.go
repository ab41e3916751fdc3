package world

// captureTheFlag scores for bringing the other side's flag to a base whose own flag is home.
type captureTheFlag struct{ cargoModes }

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
	if r.prepareTeams(w, r.respawnDelay(w), getReady) {
		// Both flags move before either scores, so that neither side is favoured within a tick.
		r.stepFlag(w, Red)
		r.stepFlag(w, Blue)
		r.score(w, Red)
		r.score(w, Blue)
	}
	return r.decideByTeams(w)
}

func (r captureTheFlag) stepFlag(w *World, team Team) {
	flag, home := w.flag(team), w.basePlace(team)
	if !flag.Home && !flag.Carried {
		if slot := w.touching(flag.Pos, team); slot != NoSlot {
			w.sendHome(flag, home, slot)
			return
		}
	}
	r.stepCargo(w, flag, team.Other(), home)
}

func (r captureTheFlag) score(w *World, team Team) {
	own, prize := w.flag(team), w.flag(team.Other())
	if prize.Carried && own.Home && prize.Pos.Within(own.Pos, ObjectiveReach) && !w.guess {
		r.capture(w, team, prize.Carrier, own.Pos)
		prize.putAt(w.basePlace(team.Other()), true)
	}
}
