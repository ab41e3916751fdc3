// Package headless flies bots without a window, through the same client code as a player:
// in real time against a server, or through a whole match as fast as can be.
package headless

import (
	"cmp"
	"context"
	"errors"
	"io"
	"math"
	"sync"
	"time"

	"wingmates/game/internal/bot"
	"wingmates/game/internal/flight"
	"wingmates/net"
	"wingmates/world"
)

const tickLength = time.Second / world.TicksPerSecond

// Bots is a group that joins one game, with a connection each.
type Bots struct {
	Address  string
	Config   net.Config
	Count    int
	Duration time.Duration // from joining; 0 for as long as the context lasts
	Style    bot.Style
	Seed     uint64
	Traces   []io.Writer // one for each, or none
}

// Report is what a bot measured. It is a published format.
type Report struct {
	Nick          string        `json:"nick"`
	Transport     net.Transport `json:"transport"`
	JoinMS        int64         `json:"join_ms"`
	RoundTripMS   float64       `json:"rtt_ms"`
	Ticks         int           `json:"ticks"`
	Resyncs       int           `json:"resyncs"`
	LateInputs    int           `json:"late_inputs"`
	Bullets       int           `json:"bullets"`
	PoppedBullets int           `json:"popped_bullets"`
}

// Fly returns a report for each bot that joined, and the first error of any that could not join or was cut short.
func (b *Bots) Fly(ctx context.Context) ([]Report, error) {
	all, errs := make([]*Report, b.Count), make([]error, b.Count)
	var group sync.WaitGroup
	for i := range b.Count {
		group.Go(func() { all[i], errs[i] = b.flyOne(ctx, i) })
	}
	group.Wait()
	var reports []Report
	for _, report := range all {
		if report != nil {
			reports = append(reports, *report)
		}
	}
	return reports, cmp.Or(errs...)
}

func (b *Bots) flyOne(ctx context.Context, i int) (*Report, error) {
	config, tally := b.Config, new(net.Tally)
	config.Bot, config.Wish.Bot, config.Tally = true, true, tally
	dialled := time.Now()
	session, err := net.Join(config, b.Address)
	if err != nil {
		return nil, err
	}
	defer session.Close()
	var trace io.Writer
	if b.Traces != nil {
		trace = b.Traces[i]
	}
	f := flight.New(session, bot.New(b.Style, b.Seed<<8+uint64(i)), trace)

	// Joining is watched closely, so that join_ms measures the link rather than the frame rate.
	run(ctx, f, 2*time.Millisecond, func() bool { return f.Session.State() == net.Connecting })
	if f.Session.State() != net.Connected {
		return nil, f.Session.Err()
	}
	joined := time.Now()
	report := &Report{JoinMS: joined.Sub(dialled).Milliseconds()}
	run(ctx, f, tickLength, func() bool {
		report.update(f, tally)
		return f.Session.State() != net.Closed && (b.Duration == 0 || time.Since(joined) < b.Duration)
	})
	if refusal, ok := errors.AsType[*net.Refusal](f.Session.Err()); ok && (refusal.Reason == net.HostLeft || refusal.Reason == net.NoPilots) {
		return report, nil // the game is over, which is no failure
	}
	return report, f.Session.Err()
}

// run turns the game loop at the interval, for as long as more says so.
func run(ctx context.Context, f *flight.Flight, interval time.Duration, more func() bool) {
	ticker := time.NewTicker(interval)
	defer ticker.Stop()
	for f.Update(time.Now()); more(); f.Update(time.Now()) {
		select {
		case <-ticker.C:
		case <-ctx.Done():
			return
		}
	}
}

func (r *Report) update(f *flight.Flight, tally *net.Tally) {
	stats := f.Session.Stats()
	if me := f.Session.Room().Member(f.Session.Me()); me != nil {
		r.Nick = me.Nick
	}
	for _, watcher := range f.Session.Room().Watchers {
		if watcher.ID == f.Session.Me() {
			r.Nick = watcher.Nick
		}
	}
	if !stats.Stalled {
		r.RoundTripMS = math.Round(stats.RoundTrip.Seconds() * 1000)
	}
	r.Transport, r.Resyncs = stats.Transport, stats.Resyncs
	r.Ticks, r.LateInputs, r.Bullets, r.PoppedBullets = tally.Ticks, tally.LateInputs, tally.Bullets, tally.PoppedBullets
}
