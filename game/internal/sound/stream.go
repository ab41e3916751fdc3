package sound

import (
	"encoding/binary"
	"io"
	"io/fs"
	"math"
	"time"

	"wingmates/game/internal/sound/device"
	"wingmates/game/internal/sound/mixer"
	"wingmates/game/internal/sound/score"
	"wingmates/game/internal/sound/synth"
)

const (
	blockBytes = synth.BlockFrames * device.FrameBytes
	// blocksPerRead is small because Oto tops its buffer up by a whole read: any more is delay.
	blocksPerRead = 4
	// After a pause this long, waiting effects are dropped rather than played all at once.
	stale = 500 * time.Millisecond
	// loadPause separates the steps of loading. A browser has one thread, and draws only while we sleep.
	loadPause = time.Millisecond
)

// stream is the mix as the device reads it. Only the audio goroutine touches it.
type stream struct {
	inbox    *inbox
	scores   map[string]*score.Score
	effects  [effectCount]mixer.Effect
	mixer    mixer.Mixer
	music    string
	lastRead time.Time
}

// newStream reads the scores and bakes every clip, so that mixing never has to.
func newStream(in *inbox, music fs.FS) (*stream, error) {
	names, err := score.Names(music)
	if err != nil {
		return nil, err
	}
	s := &stream{inbox: in, scores: make(map[string]*score.Score, len(names))}
	for _, name := range names {
		time.Sleep(loadPause)
		s.scores[name], err = score.Load(music, name)
		if err != nil {
			return nil, err
		}
	}
	for _, name := range synth.DrumNames() {
		time.Sleep(loadPause)
		synth.DrumNamed(name).Clip()
	}
	for e := range effectCount {
		if e == silence {
			continue
		}
		time.Sleep(loadPause)
		s.effects[e] = designs[e].bake()
	}
	return s, nil
}

// Read mixes a few blocks. It never ends.
func (s *stream) Read(p []byte) (int, error) {
	blocks := min(len(p)/blockBytes, blocksPerRead)
	if blocks == 0 {
		return 0, io.ErrShortBuffer
	}
	s.apply(s.inbox.collect())
	for b := range blocks {
		var block synth.Block
		s.mixer.Render(&block)
		for i := range synth.BlockFrames {
			frame := p[b*blockBytes+i*device.FrameBytes:]
			binary.LittleEndian.PutUint32(frame, math.Float32bits(block.L[i]))
			binary.LittleEndian.PutUint32(frame[4:], math.Float32bits(block.R[i]))
		}
	}
	return blocks * blockBytes, nil
}

func (s *stream) apply(r requests) {
	s.mixer.SetGains(r.musicGain*musicLevel, r.effectsGain)
	if r.music != s.music {
		s.music = r.music
		s.mixer.Music(s.scores[r.music], s.scores[Menu])
	}
	now := time.Now()
	fresh := now.Sub(s.lastRead) < stale
	s.lastRead = now
	for e, how := range r.effects {
		if fresh && how.Level > 0 {
			how.Speed = 1 + (how.Speed-1)*designs[e].variety
			s.mixer.Play(&s.effects[e], how)
		}
	}
}
