package score

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// arrange lays the sections end to end in the order of the play line.
func (p *parser) arrange() error {
	s := &p.score
	s.StepSeconds = 60 / p.tempo / p.beat
	for _, word := range p.order.words {
		p.line = p.order.line
		if word == "loop" {
			s.Loops, s.LoopStart = true, s.Length
			continue
		}
		name, shift, err := cutShift(word)
		if err != nil {
			return err
		}
		if p.sections[name] == nil {
			return fmt.Errorf("there is no section %q", name)
		}
		if err := p.lay(p.sections[name], shift); err != nil {
			return err
		}
	}
	if s.Length == s.LoopStart {
		return errors.New(`a score needs a "play" line that ends with a section`)
	}
	return nil
}

// cutShift splits "verse+2" into a name and a number of semitones.
func cutShift(word string) (name string, shift int, err error) {
	const widest = 24
	i := strings.IndexAny(word, "+-")
	if i < 0 {
		return word, 0, nil
	}
	shift, err = strconv.Atoi(word[i:])
	if err != nil || shift < -widest || shift > widest {
		return "", 0, fmt.Errorf("%q should end in a number of semitones from -%d to +%d", word, widest, widest)
	}
	return word[:i], shift, nil
}

// lay appends a section, which is as long as its chords.
func (p *parser) lay(sec *section, shift int) error {
	p.line = sec.line
	rows, interval, err := p.rowsOf(sec, chordsName)
	if err != nil {
		return err
	}
	if interval != 0 {
		return errors.New(`chords are transposed on the "play" line`)
	}
	chords, err := p.readChords(splitBars(rows))
	if err != nil {
		return err
	}
	levels, err := p.readDynamics(sec.rows[levelName])
	if err != nil {
		return err
	}
	first := len(p.score.Notes)
	for i := range p.score.Parts {
		if err := p.layPart(sec, i, chords, shift); err != nil {
			return err
		}
	}
	for i := first; i < len(p.score.Notes); i++ {
		note := &p.score.Notes[i]
		note.Level *= levels.at(float64(note.At-p.score.Length) / float64(len(chords)))
	}
	// Sections follow each other, so sorting each one sorts the score, and is quicker.
	slices.SortStableFunc(p.score.Notes[first:], func(a, b Note) int { return cmp.Compare(a.At, b.At) })
	p.score.Length += Step(len(chords))
	return nil
}

// rowsOf returns a part's rows in a section. If it is written "like OTHER-12" or "like SECTION.OTHER",
// they are the other's, to be played so many semitones higher.
func (p *parser) rowsOf(sec *section, name string) (rows []row, interval int, err error) {
	rows = sec.rows[name]
	if len(rows) == 0 {
		return nil, 0, nil
	}
	p.line = rows[0].line
	words := rows[0].words
	if words[0] != "like" || len(words) != 2 {
		return rows, 0, nil
	}
	other, interval, err := cutShift(words[1])
	if err != nil {
		return nil, 0, err
	}
	where := "this section"
	if sectionName, partName, elsewhere := strings.Cut(other, "."); elsewhere {
		sec, other, where = p.sections[sectionName], partName, "section "+strconv.Quote(sectionName)
		if sec == nil {
			return nil, 0, fmt.Errorf("there is no section %q", sectionName)
		}
	}
	if len(sec.rows[other]) == 0 {
		return nil, 0, fmt.Errorf("%s has no part %q", where, other)
	}
	return sec.rows[other], interval, nil
}

func (p *parser) layPart(sec *section, index int, chords []chord, shift int) error {
	part := &p.score.Parts[index]
	rows, interval, err := p.rowsOf(sec, part.Name)
	if len(rows) == 0 {
		return err
	}
	bars, barSteps := splitBars(rows), Step(p.bar)
	count := len(chords) / int(barSteps)
	if len(bars) == 0 || count%len(bars) != 0 {
		return fmt.Errorf("%s has %d bars, which do not fit evenly into the section's %d", part.Name, len(bars), count)
	}
	w := writer{score: &p.score, part: index, chords: chords, shift: shift + interval, length: Step(p.beat), tied: len(p.score.Notes)}
	for i := range count {
		bar := bars[i%len(bars)]
		p.line = bar.line
		if err := w.bar(bar.words, barSteps); err != nil {
			return fmt.Errorf("bar %d of %s: %w", i%len(bars)+1, part.Name, err)
		}
	}
	return nil
}

// splitBars splits rows at their bar lines, and replaces each % with the bar before it.
func splitBars(rows []row) []row {
	var bars []row
	for _, r := range rows {
		for rest := r.words; len(rest) > 0; {
			end := slices.Index(rest, "|")
			if end < 0 {
				end = len(rest)
			}
			switch words := rest[:end]; {
			case len(words) == 1 && words[0] == "%" && len(bars) > 0:
				bars = append(bars, row{r.line, bars[len(bars)-1].words})
			case len(words) > 0:
				bars = append(bars, row{r.line, words})
			}
			rest = rest[min(end+1, len(rest)):]
		}
	}
	return bars
}

// readChords returns the chord in force at each step. The chords of a bar share it equally.
func (p *parser) readChords(bars []row) ([]chord, error) {
	if len(bars) == 0 {
		return nil, errors.New(`a section needs a "chords" line, which sets its length`)
	}
	var chords []chord
	for _, bar := range bars {
		p.line = bar.line
		if int(p.bar)%len(bar.words) != 0 {
			return nil, fmt.Errorf("%d chords cannot share a bar of %d steps equally", len(bar.words), int(p.bar))
		}
		for _, word := range bar.words {
			c, err := readChord(word)
			if err != nil {
				return nil, err
			}
			for range int(p.bar) / len(bar.words) {
				chords = append(chords, c)
			}
		}
	}
	return chords, nil
}
