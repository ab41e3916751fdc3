package score

import (
	"errors"
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"

	"wingmates/game/internal/sound/synth"
)

// row is the words of one line of a file, less the first.
type row struct {
	line  int
	words []string
}

// section is a run of bars. It holds the rows of each part by name, and those of the chords and the level.
type section struct {
	line int
	rows map[string][]row
	own  map[string]bool // parts written here, as opposed to inherited
}

// The rows of a section that are not parts.
const (
	chordsName = "chords"
	levelName  = "level"
)

type parser struct {
	score            Score
	tempo, bar, beat float64
	sections         map[string]*section
	current          *section
	order            row
	line             int // the line being worked on, for errors
}

// Parse reads a score. Errors have the form "file:line: cause".
func Parse(filename, source string) (*Score, error) {
	p := parser{
		score: Score{Level: 1, Echo: 3},
		tempo: 120, bar: 16, beat: 4,
		sections: map[string]*section{},
	}
	err := p.read(strings.TrimPrefix(source, "\ufeff"))
	if err == nil {
		err = p.arrange()
	}
	if err != nil {
		return nil, fmt.Errorf("%s:%d: %w", filename, p.line, err)
	}
	return &p.score, nil
}

func (p *parser) read(source string) error {
	for line := range strings.Lines(source) {
		p.line++
		words := strings.Fields(strings.ReplaceAll(line, "|", " | "))
		// Only a # that starts a word starts a comment: the others are sharps.
		if i := slices.IndexFunc(words, func(w string) bool { return w[0] == '#' }); i >= 0 {
			words = words[:i]
		}
		if len(words) == 0 {
			continue
		}
		if len(words) == 1 {
			return fmt.Errorf("%q needs something after it", words[0])
		}
		if err := p.statement(words[0], words[1:]); err != nil {
			return err
		}
	}
	return nil
}

func (p *parser) statement(keyword string, words []string) error {
	switch keyword {
	case "tempo":
		return p.timing(append([]string{keyword}, words...))
	case "part":
		return p.part(words)
	case "play":
		p.order = row{p.line, words}
		return nil
	case "section":
		return p.section(words)
	default:
		return p.row(keyword, words)
	}
}

// setting is a number that a line may give by name, and its limits.
type setting struct {
	value       *float64
	least, most float64
}

// readSettings takes pairs of a name and a number. The value of "from" is written as a note.
func readSettings(words []string, settings map[string]setting) error {
	for pair := range slices.Chunk(words, 2) {
		s, known := settings[pair[0]]
		if !known {
			return fmt.Errorf("%q is not one of %s", pair[0], strings.Join(slices.Sorted(maps.Keys(settings)), ", "))
		}
		if len(pair) < 2 {
			return fmt.Errorf("%q needs a value", pair[0])
		}
		if err := s.read(pair[0], pair[1]); err != nil {
			return err
		}
	}
	return nil
}

func (s setting) read(name, word string) error {
	if name == "from" {
		pitch, err := readPitch(word)
		*s.value = float64(pitch)
		return err
	}
	number, err := strconv.ParseFloat(word, 64)
	if err != nil || math.IsNaN(number) || number < s.least || number > s.most {
		return fmt.Errorf("%s must be a number from %g to %g, not %q", name, s.least, s.most, word)
	}
	*s.value = number
	return nil
}

func (p *parser) timing(words []string) error {
	echo := float64(p.score.Echo)
	err := readSettings(words, map[string]setting{
		"tempo": {&p.tempo, 30, 300},
		"bar":   {&p.bar, 2, 64},
		"beat":  {&p.beat, 1, 8},
		"swing": {&p.score.Swing, 0, 0.5},
		"echo":  {&echo, 1, 8},
		"level": {&p.score.Level, 0, 2},
	})
	p.score.Echo = Step(echo)
	return err
}

func (p *parser) part(words []string) error {
	if len(words) < 2 {
		return errors.New("a part needs a name and an instrument")
	}
	part := Part{Name: words[0], Instrument: synth.InstrumentNamed(words[1]), Level: 1, Echo: 0.2, Hold: 0.9}
	if part.Instrument == nil {
		return fmt.Errorf("%q is not an instrument: there are %s", words[1], strings.Join(synth.InstrumentNames(), ", "))
	}
	if p.partIndex(part.Name) >= 0 || synth.DrumNamed(part.Name) != nil || part.Name == chordsName || part.Name == levelName {
		return fmt.Errorf("the name %q is taken", part.Name)
	}
	lowest := 55.0
	err := readSettings(words[2:], map[string]setting{
		"level": {&part.Level, 0, 2},
		"pan":   {&part.Pan, -1, 1},
		"echo":  {&part.Echo, 0, 1},
		"hold":  {&part.Hold, 0.1, 2},
		"from":  {value: &lowest},
	})
	part.lowest = int(lowest)
	p.score.Parts = append(p.score.Parts, part)
	return err
}

func (p *parser) partIndex(name string) int {
	return slices.IndexFunc(p.score.Parts, func(part Part) bool { return part.Name == name })
}

func (p *parser) section(words []string) error {
	name := words[0]
	if p.sections[name] != nil {
		return fmt.Errorf("there is already a section %q", name)
	}
	p.current = &section{line: p.line, rows: map[string][]row{}, own: map[string]bool{}}
	if len(words) > 1 {
		if len(words) != 3 || words[1] != "like" || p.sections[words[2]] == nil {
			return errors.New(`write "section NAME", or "section NAME like EARLIER-SECTION"`)
		}
		maps.Copy(p.current.rows, p.sections[words[2]].rows)
	}
	p.sections[name] = p.current
	return nil
}

func (p *parser) row(name string, words []string) error {
	if name != chordsName && name != levelName && p.partIndex(name) < 0 {
		drum := synth.DrumNamed(name)
		if drum == nil {
			return fmt.Errorf("%q is neither a part nor a drum: the drums are %s", name, strings.Join(synth.DrumNames(), ", "))
		}
		p.score.Parts = append(p.score.Parts, Part{Name: name, Drum: drum, Level: 1, Echo: float64(drum.Echo)})
	}
	if p.current == nil {
		return fmt.Errorf("%q must come inside a section", name)
	}
	if !p.current.own[name] {
		p.current.own[name], p.current.rows[name] = true, nil
	}
	p.current.rows[name] = append(p.current.rows[name], row{p.line, words})
	return nil
}
