package mixer

import "wingmates/game/internal/sound/synth"

// MaxVoices is how many effects can sound at once.
const MaxVoices = 24

// Priority decides which effect is dropped when the voices run out.
type Priority uint8

// The priorities, lowest first.
const (
	Background Priority = iota // other pilots' guns, and other constant noise
	Action                     // what the player does and destroys
	Alert                      // what the player must not miss
)

// Effect is a sound, and the rules for sharing the voices with others.
type Effect struct {
	Clip     synth.Clip
	Level    float64
	Priority Priority
	Copies   int     // how many may sound at once; one more replaces the oldest
	Gap      float64 // the least time between two starts, in seconds
}

// Delivery is how an effect is played on one occasion.
type Delivery struct {
	Level float64 // times the effect's own
	Pan   float64 // from -1 (left) to 1 (right)
	Speed float64 // 1 is as baked
}

type voice struct {
	synth.Playback
	effect  *Effect
	started float64
}

type voices struct {
	all [MaxVoices]voice
	now float64 // seconds
	// cut holds the last moment of replaced voices, faded out so that they do not click.
	cut synth.Block
}

func (v *voices) play(e *Effect, how Delivery) {
	slot := v.choose(e)
	if slot == nil {
		return
	}
	if slot.Sounding() {
		var last synth.Block
		slot.Render(&last)
		v.cut.Add(&last, 1, 0)
	}
	*slot = voice{e.Clip.Play(how.Speed, synth.Pan(e.Level*how.Level, how.Pan)), e, v.now}
}

// choose returns the voice that an effect should take, or nil if it should not be played.
func (v *voices) choose(e *Effect) *voice {
	var free, oldestCopy, weakest *voice
	copies := 0
	for i := range v.all {
		switch slot := &v.all[i]; {
		case !slot.Sounding():
			free = slot
		case slot.effect == e && v.now-slot.started < e.Gap:
			return nil
		case slot.effect == e:
			copies++
			if oldestCopy == nil || slot.started < oldestCopy.started {
				oldestCopy = slot
			}
			fallthrough
		default:
			if weakest == nil || slot.weakerThan(weakest) {
				weakest = slot
			}
		}
	}
	switch {
	case copies >= e.Copies:
		return oldestCopy
	case free != nil:
		return free
	case weakest.effect.Priority <= e.Priority:
		return weakest
	}
	return nil
}

func (v *voice) weakerThan(other *voice) bool {
	if v.effect.Priority != other.effect.Priority {
		return v.effect.Priority < other.effect.Priority
	}
	return v.Remaining() < other.Remaining()
}

func (v *voices) render(out *synth.Block) {
	*out, v.cut = v.cut, synth.Block{}
	for i := range v.all {
		if slot := &v.all[i]; slot.Sounding() {
			slot.Render(out)
		}
	}
	v.now += synth.BlockSeconds
}
