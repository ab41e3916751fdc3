// Package sound owns everything the player hears: which effect goes with each event, which music
// with each moment, and the hand-over from the game loop to the audio goroutine.
//
// The game loop only ever leaves requests behind. If the audio device is missing, fails or hangs,
// nobody collects them, and the game plays on in silence.
package sound

import (
	"context"
	"io"
	"sync"

	"wingmates/assets"
	"wingmates/game/internal/sound/device"
	"wingmates/game/internal/sound/synth"
	"wingmates/world"
)

// Sound is the game's speakers. No method blocks or allocates, and a nil *Sound is silent.
type Sound struct {
	inbox   inbox
	wake    func() // opens the device, the first time
	stop    context.CancelFunc
	salvage streak
}

// speakers has the shape of device.Play.
type speakers func(ctx context.Context, rate int, load func() (io.Reader, error)) error

// Open returns the sound, at full volume. Call it once in a process. It starts in the background at the
// first call of Music, so that a browser that is joining a game spends its only thread on that.
func Open() *Sound { return open(device.Play) }

func open(play speakers) *Sound {
	ctx, stop := context.WithCancel(context.Background())
	s := &Sound{stop: stop}
	s.SetVolumes(1, 1)
	s.wake = sync.OnceFunc(func() { go s.playOn(ctx, play) })
	return s
}

func (s *Sound) playOn(ctx context.Context, play speakers) {
	// Silence is the whole answer to a failure, including a panic while opening the device.
	defer func() { _ = recover() }()
	_ = play(ctx, synth.Rate, func() (io.Reader, error) { return newStream(&s.inbox, assets.Music()) })
}

// Events sounds the events of one update. Local reports whether a slot is flown from this machine,
// and may be nil if none is.
func (s *Sound) Events(events []world.Event, local func(world.Slot) bool) {
	if s == nil {
		return
	}
	s.salvage.update()
	for i := range events {
		e := &events[i]
		mine := local != nil && e.Slot != world.NoSlot && local(e.Slot)
		how := deliveryOf(e, mine)
		if e.Kind == world.SalvageTaken {
			how.Speed = 1
			if mine {
				how.Speed = s.salvage.take()
			}
		}
		s.inbox.ask(effectOf(e, mine), how)
	}
}

// Cue plays a cue.
func (s *Sound) Cue(c Cue) {
	if s != nil && int(c) < len(cueEffects) {
		s.inbox.ask(cueEffects[c], centred)
	}
}

// Music cross-fades to the track of that name. Naming the same track again changes nothing, so it
// may be called every frame. An empty or unknown name fades to silence. The fanfares play
// once, and then give way to Menu.
func (s *Sound) Music(name string) {
	if s != nil {
		s.inbox.setMusic(name)
		s.wake()
	}
}

// SetVolumes sets the volumes of music and effects, each from 0 to 1 in steps that sound even.
func (s *Sound) SetVolumes(music, effects float64) {
	if s != nil {
		s.inbox.setGains(gain(music), gain(effects))
	}
}

// Close stops the sound.
func (s *Sound) Close() {
	if s != nil {
		s.stop()
	}
}

func gain(volume float64) float32 {
	if volume > 0 { // false for NaN too
		return float32(min(volume*volume, 1))
	}
	return 0
}
