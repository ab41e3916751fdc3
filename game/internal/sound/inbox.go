package sound

import (
	"sync"

	"wingmates/game/internal/sound/mixer"
)

// requests is all that the game has asked for since the audio goroutine last looked. It has one
// place for each effect, so it cannot overflow, and 32 guns in a frame make one request.
type requests struct {
	music                  string
	musicGain, effectsGain float32
	effects                [effectCount]mixer.Delivery // a Level of 0 is no request
}

// inbox passes requests between the two goroutines. Its lock is held only to copy, never to mix.
type inbox struct {
	mu      sync.Mutex
	pending requests
}

// ask keeps the loudest request for an effect.
func (in *inbox) ask(e effect, how mixer.Delivery) {
	in.mu.Lock()
	defer in.mu.Unlock()
	if e != silence && how.Level > in.pending.effects[e].Level {
		in.pending.effects[e] = how
	}
}

func (in *inbox) setMusic(name string) {
	in.mu.Lock()
	defer in.mu.Unlock()
	in.pending.music = name
}

func (in *inbox) setGains(music, effects float32) {
	in.mu.Lock()
	defer in.mu.Unlock()
	in.pending.musicGain, in.pending.effectsGain = music, effects
}

func (in *inbox) collect() requests {
	in.mu.Lock()
	defer in.mu.Unlock()
	collected := in.pending
	clear(in.pending.effects[:])
	return collected
}
