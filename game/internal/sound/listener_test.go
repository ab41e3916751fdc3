package sound

import (
	"encoding/binary"
	"errors"
	"io"
	"math"
	"os"
	"sync"
	"testing"

	"github.com/stretchr/testify/require"

	"wingmates/assets"
	"wingmates/game/internal/sound/meter"
	"wingmates/game/internal/sound/synth"
	"wingmates/world"
)

// bossTheme is the track of a last boss whose mission names no other.
const bossTheme = "boss"

// listener stands in for the audio device. Tests that play effects run on virtual time, so that a
// slow machine is never taken for a stalled device.
type listener struct {
	*Sound
	stream stream
	bytes  [blockBytes]byte
}

var loaded = sync.OnceValues(func() (*stream, error) { return newStream(nil, assets.Music()) })

func listen(tb testing.TB) *listener {
	tb.Helper()
	fresh, err := loaded()
	require.NoError(tb, err)
	l := &listener{Sound: &Sound{wake: func() {}}, stream: *fresh}
	l.stream.inbox = &l.inbox
	l.SetVolumes(1, 1)
	l.record(0.1)
	return l
}

func (l *listener) render(b *synth.Block) {
	l.read()
	for i := range synth.BlockFrames {
		b.L[i] = math.Float32frombits(binary.LittleEndian.Uint32(l.bytes[8*i:]))
		b.R[i] = math.Float32frombits(binary.LittleEndian.Uint32(l.bytes[8*i+4:]))
	}
}

func (l *listener) record(seconds float64) meter.Recording { return meter.Record(seconds, l.render) }

// keep saves a recording in the file that WINGMATES_MIX names, if it names one.
func keep(t *testing.T, r meter.Recording) {
	t.Helper()
	if path := os.Getenv("WINGMATES_MIX"); path != "" {
		file, err := os.Create(path)
		require.NoError(t, err)
		require.NoError(t, errors.Join(r.WriteAU(file), file.Close()))
	}
}

func firstSlot(s world.Slot) bool { return s == 0 }

func hear(t *testing.T, events ...world.Event) meter.Levels {
	t.Helper()
	l := listen(t)
	l.Events(events, firstSlot)
	return l.record(0.4).Measure()
}

// mayhem plays one tick of a battle worse than any real one: 32 guns, and every other kind of
// event several times a second.
func (l *listener) mayhem(tick int, mixBlock func()) {
	const blocksPerTick = 11
	var events [world.MaxAircraft + 4]world.Event
	for i := range events {
		n := tick*len(events) + i
		events[i] = world.Event{Key: uint64(n) * 97, Slot: world.Slot(i), Value: int32(n % 11), Size: world.Fixed(n%50) * world.Unit}
		events[i].Pos.X = world.Fixed(n*331%1280) * world.Unit
		if i >= world.MaxAircraft {
			events[i].Kind, events[i].Slot = world.EventKind((4*tick+i)%len(eventSounds)), 0
		}
	}
	l.Events(events[:], firstSlot)
	l.Music(bossTheme)
	for range blocksPerTick {
		mixBlock()
	}
}

func (l *listener) read() {
	if _, err := io.ReadFull(&l.stream, l.bytes[:]); err != nil {
		panic(err)
	}
}

// BenchmarkMayhem mixes the boss theme with every effect voice busy.
func BenchmarkMayhem(b *testing.B) {
	l := listen(b)
	blocks := 0
	read := func() {
		l.read()
		blocks++
	}
	b.ReportAllocs()
	for tick := 0; b.Loop(); tick++ {
		l.mayhem(tick, read)
	}
	b.ReportMetric(100*b.Elapsed().Seconds()/(float64(blocks)*synth.BlockSeconds), "%core")
}

// BenchmarkBakeEffects is most of the work between the device opening and the first sound.
func BenchmarkBakeEffects(b *testing.B) {
	b.ReportAllocs()
	for b.Loop() {
		for e := silence + 1; e < effectCount; e++ {
			designs[e].bake()
		}
	}
}
