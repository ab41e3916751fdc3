package wire

import "encoding/binary"

// The most bytes in a Handover, its frames and a HandoverPart. All the parts fit one burst of messages.
const (
	MaxHandover     = 256 << 10
	HandoverFrames  = 96 << 10 // of the recording: all since the split, for the fullest room
	MaxHandoverPart = MaxClientMessage - 1
)

// Handover is the game that a successor has carried on, which it offers to a host that has come back.
type Handover struct {
	Room     *Room
	Snapshot *Snapshot // nil in the lobby
}

// Encode returns the bytes that HandoverParts carry: the length of a Room message, that message,
// and any Snapshot message.
func (h *Handover) Encode() []byte {
	room := Encode(h.Room)
	data := append(binary.BigEndian.AppendUint32(nil, uint32(len(room))), room...)
	if h.Snapshot != nil {
		data = append(data, Encode(h.Snapshot)...)
	}
	return data
}

// DecodeHandover reads what Encode wrote.
func DecodeHandover(data []byte) (*Handover, error) {
	roomMessage, snapshotMessage, err := cutLong(data)
	if err != nil {
		return nil, err
	}
	room, err := decodeAs[*Room](roomMessage)
	if err != nil {
		return nil, err
	}
	handover := &Handover{Room: room}
	if len(snapshotMessage) > 0 {
		handover.Snapshot, err = decodeAs[*Snapshot](snapshotMessage)
	}
	return handover, err
}

func decodeAs[M Message](data []byte) (M, error) {
	message, err := DecodeFromServer(data)
	decoded, ok := message.(M)
	if err == nil && !ok {
		err = ErrMalformed
	}
	return decoded, err
}
