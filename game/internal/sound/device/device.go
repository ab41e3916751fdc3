// Package device connects a stream of sound to the speakers, through Oto.
//
// Ebitengine's own audio package is not used, because it ends the game on any audio error, and
// having no sound card is one.
package device

import (
	"context"
	"fmt"
	"io"

	"github.com/ebitengine/oto/v3"
)

// FrameBytes is the size of one frame of the stream: left and right, as little-endian float32.
const FrameBytes = 8

// Play opens the speakers, and only then calls load for the stream, which it plays until ctx ends.
// A broken driver can hold it up for ever, so it belongs on a goroutine that nothing waits for.
// A process can call it once.
func Play(ctx context.Context, rate int, load func() (io.Reader, error)) error {
	silenceDriver()
	speakers, ready, err := oto.NewContext(&oto.NewContextOptions{
		SampleRate:      rate,
		ChannelCount:    2,
		Format:          oto.FormatFloat32LE,
		BufferSize:      driverBuffer,
		ApplicationName: "Wingmates",
	})
	if err == nil {
		err = awaitDriver(ctx, speakers, ready)
	}
	if err != nil {
		return fmt.Errorf("open the audio device: %w", err)
	}
	stream, err := load()
	if err != nil {
		return err
	}
	awaitGesture(ctx, speakers, ready)
	player := speakers.NewPlayer(stream)
	player.SetBufferSize(aheadFrames * FrameBytes)
	player.Play()
	<-ctx.Done()
	player.Pause()
	return nil
}
