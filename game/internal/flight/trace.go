package flight

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"math"
	"time"

	"wingmates/game/internal/player"
	"wingmates/world"
)

// trace writes a line of JSON for each tick. A nil trace writes nothing.
type trace struct {
	to     io.Writer
	lines  bytes.Buffer
	frames int

	// A slow frame confirms several ticks and advances several. Its lines name the confirmed
	// ticks in turn, so that two traces can be compared at any frame rate.
	confirmed []hashed
}

type hashed struct {
	epoch uint32
	tick  world.Tick
	hash  uint64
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

func (t *trace) confirm(epoch uint32, w *world.World) {
	if t != nil {
		t.confirmed = append(t.confirmed, hashed{epoch, w.Tick, w.Hash()})
	}
}

func (t *trace) add(f *Flight) {
	if t == nil {
		return
	}
	line := t.line(f.now, f.World(), t.nextConfirmed(f), f.Players())
	line.Compensation = round(f.Session.Stats().Compensation, 1000)
	t.write(line)
}

func (t *trace) line(now time.Time, w *world.World, confirmed hashed, players []*player.Player) traceLine {
	line := traceLine{
		TimeMS: now.UnixMilli(), Epoch: confirmed.epoch, Tick: w.Tick, Confirmed: confirmed.tick, Hash: fmt.Sprintf("%016x", confirmed.hash),
		Frames: t.frames, Aircraft: []traceAircraft{},
	}
	for _, p := range players {
		if a := &w.Aircraft[p.Slot]; a.OnField() {
			line.Aircraft = append(line.Aircraft, traceAircraft{
				ID: p.Aircraft, Local: p.Source != player.Server, X: round(p.At.X, 100), Y: round(p.At.Y, 100), HP: a.Health,
			})
		}
	}
	return line
}

func (t *trace) write(line traceLine) {
	_ = json.NewEncoder(&t.lines).Encode(line) // a buffer takes anything, and no number here is infinite
}

// nextConfirmed returns the oldest confirmed tick of this frame that no line has named, or else the newest.
func (t *trace) nextConfirmed(f *Flight) hashed {
	const longestFrame = world.TicksPerSecond / 4
	newest := f.Confirmed()
	for len(t.confirmed) > 0 {
		next := t.confirmed[0]
		t.confirmed = t.confirmed[1:]
		if next.epoch == f.Session.Epoch() && next.tick <= newest.Tick && next.tick >= newest.Tick-longestFrame {
			return next
		}
	}
	return hashed{f.Session.Epoch(), newest.Tick, newest.Hash()}
}

// flush writes whole lines, once a turn. A full disk must not end a battle, so errors are the writer's to report.
func (t *trace) flush() {
	if t == nil {
		return
	}
	t.confirmed = nil
	if t.lines.Len() > 0 {
		_, _ = t.to.Write(t.lines.Bytes())
		t.lines.Reset()
	}
}

func round(value, steps float64) float64 { return math.Round(value*steps) / steps }
