package replays

import (
	"strconv"
	"strings"

	"wingmates/game/internal/modes"
	"wingmates/game/internal/replay"
	"wingmates/game/internal/screen/timeline"
	"wingmates/game/internal/ui"
	"wingmates/game/internal/words"
	"wingmates/net"
	"wingmates/world"
)

// Title says what was flown.
func Title(name string, s replay.Setup) string {
	how := words.Difficulty(s.Difficulty).Name
	if s.Mode.Versus() {
		how = modes.Of(s.Mode).Name
	}
	if s.Daily != 0 {
		name = words.DailyRunOf(s.Daily)
	}
	if s.Trainer {
		how = words.Details(how, "Trainer")
	}
	return words.Details(name, how)
}

func rowsOf(entries []replay.Entry) (rows []row) {
	left := replay.Recent
	for _, e := range entries {
		if e.Err != nil {
			name := net.CleanText(e.Name(), 80)
			rows = append(rows, row{entry: e, name: name, detail: words.Error(e.Err), icon: ui.Warning, tint: ui.Danger})
			continue
		}
		r := row{entry: e, name: Title(e.MissionName, e.Setup), result: result(e), icon: ui.ArrowRight, tint: ui.Sky}
		r.detail = words.Details(e.When.Local().Format("2 Jan 2006, 15:04"), timeline.Clock(e.Ticks), pilots(e.Pilots))
		r.kept, r.keptTint = kept(e, left), ui.Muted
		if e.Starred || e.HoldsScore {
			r.keptTint = ui.Gold
		}
		if !e.Starred {
			left--
		}
		rows = append(rows, r)
	}
	return rows
}

func pilots(all []world.Pilot) string {
	const named = 4
	if len(all) > named {
		return all[0].Name + " and " + words.Count(len(all)-1, "other")
	}
	var names []string
	for _, p := range all {
		names = append(names, p.Name)
	}
	return strings.Join(names, ", ")
}

func result(e replay.Entry) string {
	score := ui.Grouped(e.Score)
	switch {
	case e.Setup.Mode.Versus() && e.Outcome == world.Undecided:
		return "Unfinished"
	case e.Setup.Mode.Versus():
		return ""
	case e.Outcome == world.Undecided:
		return words.Details("Unfinished", score)
	case modes.Of(e.Setup.Mode).Waves:
		return score
	case e.Outcome == world.Victory:
		return words.Details("Won", score)
	}
	return words.Details("Lost", score)
}

// kept says why a replay stays, or warns that it will soon go. Left is how many more battles that takes.
func kept(e replay.Entry, left int) string {
	const soon = 5
	switch {
	case e.HoldsScore:
		return "Kept: holds a high score"
	case e.Starred:
		return "Kept: starred"
	case left <= 1:
		return "Goes with the next battle"
	case left <= soon:
		return "Goes after " + strconv.Itoa(left) + " more battles"
	}
	return ""
}
