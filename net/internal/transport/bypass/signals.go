package bypass

import (
	"context"
	"encoding/json"

	"wingmates/net/internal/transport/rtclink"
	"wingmates/net/internal/transport/wslink"
)

// The first byte of a signal.
const (
	descriptionSignal = 0 // an offer from the client, or an answer from the server, as JSON
	hearingSignal     = 1 // your datagrams arrive by WebRTC
	deafSignal        = 2 // they no longer do

	maxSignal = 4 << 10
)

type offer struct {
	SDP     string        `json:"sdp"`
	Dialled rtclink.Place `json:"dialled"` // the port is 0 if it is known to be a proxy's
	Lookup  bool          `json:"lookup"`  // the client cannot turn names into addresses
}

type answer struct {
	SDP    string          `json:"sdp"`
	Places []rtclink.Place `json:"places"`
}

func tell[T offer | answer](ws wslink.Socket, description T) error {
	data, err := json.Marshal(description)
	if err != nil {
		return err
	}
	return ws.Signal(append([]byte{descriptionSignal}, data...))
}

func await[T offer | answer](ctx context.Context, descriptions <-chan []byte) (description T, err error) {
	select {
	case data := <-descriptions:
		err = json.Unmarshal(data, &description)
	case <-ctx.Done():
		err = ctx.Err()
	}
	return description, err
}
