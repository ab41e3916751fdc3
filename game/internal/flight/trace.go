package flight

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"math"

	"wingmates/game/internal/player"
	"wingmates/world"
)

// trace writes a line of JSON for each tick. A nil trace writes nothing.
type trace struct {
	to     io.Writer
	lines  bytes.Buffer
	frames int

	hashed struct {
		epoch uint32
		tick  world.Tick
		hash  string
	}
}

// traceLine is a published format: docs/commands.md describes it.
type traceLine struct {
	TimeMS       int64           `json:"time_ms"`
	Epoch        uint32          `json:"epoch"`
	Tick         world.Tick      `json:"tick"`
	Confirmed    world.Tick      `json:"confirmed"`
	Hash         string          `json:"hash"`
	Compensation float64         `json:"compensation"`
	Frames       int             `json:"frames"`
	Aircraft     []traceAircraft `json:"aircraft"`
}

type traceAircraft struct {
	ID    world.AircraftID `json:"id"`
	Local bool             `json:"local"`
	X     float64          `json:"x"`
	Y     float64          `json:"y"`
	HP    int32            `json:"hp"`
}

func newTrace(to io.Writer) *trace {
	if to == nil {
		return nil
	}
	return &trace{to: to}
}

func (t *trace) countFrame() {
	if t != nil {
		t.frames++
	}
}

func (t *trace) add(f *Flight) {
	if t == nil {
		return
	}
	w, confirmed := f.World(), f.Confirmed()
	if t.hashed.epoch != f.Epoch() || t.hashed.tick != confirmed.Tick {
		t.hashed.epoch, t.hashed.tick, t.hashed.hash = f.Epoch(), confirmed.Tick, fmt.Sprintf("%016x", confirmed.Hash())
	}
	line := traceLine{
		TimeMS: f.now.UnixMilli(), Epoch: f.Epoch(), Tick: w.Tick, Confirmed: confirmed.Tick, Hash: t.hashed.hash,
		Compensation: round(f.Stats().Compensation, 1000), Frames: t.frames, Aircraft: []traceAircraft{},
	}
	for _, p := range f.Players() {
		if a := &w.Aircraft[p.Slot]; a.OnField() {
			line.Aircraft = append(line.Aircraft, traceAircraft{
				ID: p.Aircraft, Local: p.Source != player.Server, X: round(p.At.X, 100), Y: round(p.At.Y, 100), HP: a.Health,
			})
		}
	}
	_ = json.NewEncoder(&t.lines).Encode(line) // a buffer takes anything, and no number here is infinite
}

// flush writes whole lines, once a turn. A full disk must not end a battle, so errors are the writer's to report.
func (t *trace) flush() {
	if t != nil && t.lines.Len() > 0 {
		_, _ = t.to.Write(t.lines.Bytes())
		t.lines.Reset()
	}
}

func round(value, steps float64) float64 { return math.Round(value*steps) / steps }
