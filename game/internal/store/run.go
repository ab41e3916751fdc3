package store

import (
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"slices"

	"wingmates/input"
	"wingmates/world"
)

var runFile = file{
	name:   "run.toml",
	header: "# The Wingmates campaign run that Continue goes on with.\n\n",
	problem: func(t table) string {
		if _, err := readRun(t); err != nil {
			return err.Error()
		}
		return ""
	},
}

// Run is a way through the campaign, saved between two missions.
type Run struct {
	Campaign world.Campaign
	Pilots   []string  // everybody who flew its last mission
	Seats    []RunSeat // those of them who were at this machine
}

// RunSeat is one of this machine's seats in a Run.
type RunSeat struct {
	Index int
	Name  string // by which the campaign knows its refits
	Bot   bool
}

// Run returns the saved run, if there is one.
func (s *Store) Run() (Run, bool) {
	if s.run == nil {
		return Run{}, false
	}
	return *s.run, true
}

// RefreshRun takes in a run that another copy of the game has saved since this one started.
func (s *Store) RefreshRun() {
	if !s.runUnsaved {
		s.loadRun()
	}
}

// SaveRun replaces the saved run.
func (s *Store) SaveRun(run Run) {
	if s.run == nil || !reflect.DeepEqual(*s.run, run) {
		s.run = &run
		s.writeRun()
	}
}

// EndRun forgets the saved run.
func (s *Store) EndRun() {
	s.run = nil
	s.writeRun()
}

// RunWritten reports whether the run will outlast this copy of the game.
func (s *Store) RunWritten() bool { return s.run != nil && !s.runUnsaved }

func (s *Store) loadRun() {
	c := s.load(runFile)
	s.run, _ = readRun(c.table) // the damage names the error
	if c.damage != "" && !c.newer {
		s.writeRun()
	}
}

func (s *Store) writeRun() {
	s.runUnsaved = !s.update(runFile, func(t table) {
		for _, key := range [...]string{"campaign", "pilots", "seat"} {
			delete(t, key)
		}
		if s.run != nil {
			s.run.write(t)
		}
	})
}

func (r *Run) write(t table) {
	campaign, _ := json.Marshal(r.Campaign) // it holds only numbers and text
	seats := make([]value, len(r.Seats))
	for i, seat := range r.Seats {
		seats[i] = table{"player": seat.Index + 1, "name": seat.Name, "bot": seat.Bot}
	}
	t["campaign"], t["pilots"], t["seat"] = string(campaign), r.Pilots, seats
}

// readRun returns nil if t holds no campaign that can be used. A run is worth keeping without its
// names or a seat, so it may return one with an error.
func readRun(t table) (*Run, error) {
	if t["campaign"] == nil {
		return nil, nil
	}
	run := &Run{}
	campaign, _ := t["campaign"].(string)
	if err := json.Unmarshal([]byte(campaign), &run.Campaign); err != nil {
		return nil, fmt.Errorf("its campaign cannot be read (%w)", err)
	}
	var problem error
	run.Pilots, problem = asList(t["pilots"])
	if problem != nil {
		problem = errors.New("its pilots are not a list of names")
	}
	for i, v := range asItems(t["seat"]) {
		seat, sound := readRunSeat(asTable(v))
		if sound && !slices.ContainsFunc(run.Seats, func(other RunSeat) bool { return other.Index == seat.Index }) {
			run.Seats = append(run.Seats, seat)
		} else {
			problem = fmt.Errorf("seat number %d is incomplete, or is there twice", i+1)
		}
	}
	return run, problem
}

func readRunSeat(t table) (RunSeat, bool) {
	player, badPlayer := asNumber(t["player"], 1, input.Seats)
	name, badName := asText(t["name"])
	bot, _ := asFlag(t["bot"])
	return RunSeat{Index: int(player) - 1, Name: name, Bot: bot && player > 1}, badPlayer == nil && badName == nil
}
