package store

import (
	"fmt"
	"slices"
	"strings"

	"wingmates/input"
	"wingmates/net"
	"wingmates/world"
)

var settingsFile = file{
	name:   "settings.toml",
	header: "# Wingmates settings. You may edit this file. Keys are named by their place on a US keyboard.\n\n",
}

// field ties a key of settings.toml to a setting.
type field struct {
	path  string
	value value             // the setting, as it is written
	read  func(value) error // on failure the setting stays, unless it is a list of servers
}

// fields lists every setting but the keys and buttons, which depend on each other.
func (s *Settings) fields() []field {
	fields := []field{
		text("nick", &s.Nick),
		text("identity", &s.Identity),
		number("sound.music", &s.Music, 0, 100),
		number("sound.effects", &s.Effects, 0, 100),
		flag("display.shake", &s.Shake),
		flag("display.reduced_flashing", &s.ReducedFlashing),
		flag("display.colour_blind", &s.ColourBlind),
		choice("display.quality", &s.Quality, qualityNames),
		flag("display.fullscreen", &s.Fullscreen),
		text("play.mission", &s.Mission),
		flag("play.daily", &s.Daily),
		choice("play.difficulty", &s.Difficulty, difficultyNames),
		flag("training.offered", &s.TrainingOffered),
		list("training.learnt", &s.Learnt, maxLearnt),
		text("join.last", &s.LastAddress),
		list("join.recent", &s.Recent, maxRecent),
		text("host.name", &s.Host.Name),
		text("host.description", &s.Host.Description),
		text("host.password", &s.Host.Password),
		number("host.max_players", &s.Host.MaxPlayers, 1, net.MaxPlayers),
		flag("host.internet", &s.Host.Internet),
		servers("internet.meeting_points", &s.Services.Meetings),
		servers("internet.ice_servers", &s.Services.ICE),
		text("internet.site", &s.Services.Site),
		flag("internet.hide_code", &s.HideCode),
	}
	for seat := range input.Seats {
		at, pilot := seatPath(seat), &s.Pilots[seat]
		fields = append(fields,
			text(at+"aircraft", &pilot.Aircraft),
			text(at+"paint", &pilot.Paint),
			flag(at+"assist", &pilot.Assist),
			choice(at+"auto_fire", &s.Bindings.AutoFire[seat], autoFireNames))
		if seat > 0 {
			fields = append(fields, text(at+"name", &pilot.Name))
		}
	}
	return fields
}

func seatPath(seat int) string { return fmt.Sprintf("player%d.", seat+1) }

var (
	qualityNames  = []string{QualityAuto: "auto", QualityLow: "low", QualityMedium: "medium", QualityHigh: "high"}
	autoFireNames = []string{input.AutoFireWhenNeeded: "auto", input.AutoFireOn: "on", input.AutoFireOff: "off"}
)

// difficultyNames is indexed by world.Difficulty.
var difficultyNames = func() []string {
	names := make([]string, len(world.Difficulties()))
	for _, d := range world.Difficulties() {
		names[d] = d.String()
	}
	return names
}()

// read takes every good value from t, and describes the others.
func (s *Settings) read(t table) (problems []string) {
	for _, f := range s.fields() {
		if v, ok := t.get(f.path); ok {
			if err := f.read(v); err != nil {
				problems = append(problems, fmt.Sprintf("%s is ignored: %v", f.path, err))
			}
		}
	}
	for _, section := range s.sections() {
		if v, ok := t.get(section); ok && asTable(v) == nil {
			problems = append(problems, fmt.Sprintf("%s is ignored: it must be a section, headed [%[1]s]", section))
		}
	}
	if granted := net.CleanNick(s.Nick); s.Nick != "" && granted != net.CleanText(s.Nick, maxTextLength) {
		problems = append(problems, fmt.Sprintf("nick must have 1 to 16 characters, so you are %q", granted))
	}
	good, badServers := s.Services.Sift()
	s.Services, problems = good, append(problems, badServers...)
	problems = append(problems, keyboard.read(t, &s.Bindings)...)
	return append(problems, gamepad.read(t, &s.Bindings)...)
}

func (s *Settings) sections() []string {
	var sections []string
	for _, f := range s.fields() {
		if section, _, nested := strings.Cut(f.path, "."); nested {
			sections = append(sections, section)
		}
	}
	return slices.Compact(sections)
}

// write puts into t what t lacks, and what has changed since was.
func (s *Settings) write(t table, was *Settings) {
	old := was.fields()
	for i, f := range s.fields() {
		if _, present := t.get(f.path); !present || f.text() != old[i].text() {
			t.set(f.path, f.value)
		}
	}
	keyboard.write(t, &s.Bindings, &was.Bindings)
	gamepad.write(t, &s.Bindings, &was.Bindings)
}

// texts returns every setting in a form that can be compared.
func (s *Settings) texts() []string {
	texts := []string{fmt.Sprint(s.Bindings)}
	for _, f := range s.fields() {
		texts = append(texts, f.text())
	}
	return texts
}

func (f field) text() string { return fmt.Sprintf("%#v", f.value) }

// into returns a field's reader.
func into[T string | bool | ~uint8 | int | []string](setting *T, convert func(value) (T, error)) func(value) error {
	return func(v value) error {
		converted, err := convert(v)
		if err == nil {
			*setting = converted
		}
		return err
	}
}

func text(path string, setting *string) field {
	return field{path, strings.ToValidUTF8(*setting, ""), into(setting, asText)}
}

func flag(path string, setting *bool) field { return field{path, *setting, into(setting, asFlag)} }

func number(path string, setting *int, least, most int64) field {
	return field{path, *setting, into(setting, func(v value) (int, error) {
		n, err := asNumber(v, least, most)
		return int(n), err
	})}
}

func choice[T ~uint8](path string, setting *T, names []string) field {
	return field{path, names[*setting], into(setting, func(v value) (T, error) {
		i, err := asChoice(v, names)
		return T(i), err
	})}
}

func list(path string, setting *[]string, most int) field {
	return field{path, append([]string{}, *setting...), into(setting, func(v value) ([]string, error) {
		items, err := asList(v)
		return items[:min(len(items), most)], err
	})}
}

// servers is a list that is left empty by a bad value. Whoever wrote it may want no public server contacted.
func servers(path string, setting *[]string) field {
	return field{path, append([]string{}, *setting...), func(v value) (err error) {
		*setting, err = asList(v)
		if len(*setting) > maxServers {
			*setting, err = nil, fmt.Errorf("it must have at most %d entries", maxServers)
		}
		return err
	}}
}
