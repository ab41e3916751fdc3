package store

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"time"

	"wingmates/world"
)

// Goals is how many objectives a mission can have.
const Goals = len(world.Credit{}.Goals)

const maxSeconds = 24 * 60 * 60 // that a mission can take

// grades are the tally's, from the worst to the best.
var grades = []string{"D", "C", "B", "A", "S"}

// Feat is what victories in a mission have achieved. Each part is zero until there is one.
type Feat struct {
	Goals [Goals]bool // the objectives that were met
	Grade string
	Time  time.Duration // in whole seconds
}

// With returns the better of two feats, part by part.
func (f Feat) With(other Feat) Feat {
	for goal, met := range other.Goals {
		f.Goals[goal] = f.Goals[goal] || met
	}
	if slices.Index(grades, other.Grade) > slices.Index(grades, f.Grade) {
		f.Grade = other.Grade
	}
	if other.Time > 0 && (f.Time == 0 || other.Time < f.Time) {
		f.Time = other.Time
	}
	return f
}

// Achieve adds a victory's feat to what has been achieved in that mission on that difficulty.
func (s *Store) Achieve(mission string, difficulty world.Difficulty, feat Feat) {
	feat.Time = feat.Time.Truncate(time.Second)
	s.progress.feats.add(venue{mission, difficulty}, feat)
	s.saveProgress()
}

// Feat returns the best that has been achieved in a mission on one difficulty.
func (s *Store) Feat(mission string, difficulty world.Difficulty) Feat {
	return s.progress.feats[venue{mission, difficulty}]
}

// Met returns the hardest difficulty on which one of a mission's objectives has been met.
func (s *Store) Met(mission string, goal int) (world.Difficulty, bool) {
	for _, difficulty := range slices.Backward(world.Difficulties()) {
		if s.Feat(mission, difficulty).Goals[goal] {
			return difficulty, true
		}
	}
	return 0, false
}

// venue is a mission on one difficulty.
type venue struct {
	mission    string
	difficulty world.Difficulty
}

// feats is the [mission.ID.DIFFICULTY] sections of a file.
type feats map[venue]Feat

func (f *feats) add(at venue, feat Feat) {
	if *f == nil {
		*f = feats{}
	}
	(*f)[at] = (*f)[at].With(feat)
}

// unusableFeats describes one thing in t that a save could overwrite, if there is any.
func unusableFeats(t table) string {
	missions, present := t["mission"]
	if present && asTable(missions) == nil {
		return "mission is not a section"
	}
	for _, id := range slices.Sorted(maps.Keys(asTable(missions))) {
		mission := asTable(asTable(missions)[id])
		if mission == nil {
			return fmt.Sprintf("mission %s is not a section", quote(id))
		}
		for _, name := range difficultyNames {
			if v, present := mission.get(name); present && asTable(v) == nil {
				return fmt.Sprintf("%s in mission %s is not a section", name, quote(id))
			}
		}
	}
	return ""
}

// dropMalformedFeats removes all that unusableFeats describes, or every start would set it aside again.
func dropMalformedFeats(t table) {
	missions := asTable(t["mission"])
	if missions == nil {
		delete(t, "mission")
	}
	maps.DeleteFunc(missions, func(_ string, v value) bool { return asTable(v) == nil })
	for _, mission := range missions {
		maps.DeleteFunc(asTable(mission), func(key string, v value) bool {
			_, unknown := asChoice(key, difficultyNames)
			return unknown == nil && asTable(v) == nil
		})
	}
}

// read merges in every good value of t, and describes the others.
func (f *feats) read(t table) (problems []string) {
	missions := asTable(t["mission"])
	for _, id := range slices.Sorted(maps.Keys(missions)) {
		for _, difficulty := range world.Difficulties() {
			section, _ := asTable(missions[id]).get(difficulty.String())
			feat, bad := readFeat(asTable(section))
			for _, problem := range bad {
				problems = append(problems, fmt.Sprintf("mission %s on %s: %s", quote(id), difficulty, problem))
			}
			if feat != (Feat{}) {
				f.add(venue{id, difficulty}, feat)
			}
		}
	}
	return problems
}

func readFeat(t table) (feat Feat, problems []string) {
	read := func(key string, take func(value) error) {
		if v, ok := t.get(key); ok {
			if err := take(v); err != nil {
				problems = append(problems, fmt.Sprintf("%s is ignored: %v", key, err))
			}
		}
	}
	read("objectives", func(v value) (err error) {
		for _, item := range asItems(v) {
			if n, bad := asNumber(item, 1, int64(Goals)); bad == nil {
				feat.Goals[n-1] = true
			} else {
				err = errors.New("each must be 1, 2 or 3")
			}
		}
		return err
	})
	read("grade", func(v value) error {
		i, err := asChoice(v, grades)
		if err == nil {
			feat.Grade = grades[i]
		}
		return err
	})
	read("seconds", func(v value) error {
		seconds, err := asNumber(v, 1, maxSeconds)
		feat.Time = time.Duration(seconds) * time.Second
		return err
	})
	return feat, problems
}

// write changes only the values that have been bettered.
func (f *feats) write(t table) {
	dropMalformedFeats(t)
	for at, feat := range *f {
		section := t.section("mission").section(at.mission)
		section = section.section(section.find(at.difficulty.String(), ""))
		saved, _ := readFeat(section)
		if feat.Goals != saved.Goals {
			var numbers []int
			for goal, met := range feat.Goals {
				if met {
					numbers = append(numbers, goal+1)
				}
			}
			section.set("objectives", numbers)
		}
		if feat.Grade != saved.Grade {
			section.set("grade", feat.Grade)
		}
		if feat.Time != saved.Time {
			section.set("seconds", int64(feat.Time/time.Second))
		}
	}
}
