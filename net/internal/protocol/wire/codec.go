package wire

import (
	"encoding/binary"
	"encoding/json"
	"fmt"
	"reflect"

	"wingmates/world"
)

const (
	deflated    = 0x80 // in the kind byte
	deflateOver = 256  // bytes; a shorter body would not shrink
)

// Encode returns a message's bytes: its kind, then its body.
func Encode(m Message) []byte {
	body := encodeBody(m)
	if m.kind() >= firstServerKind && len(body) > deflateOver {
		return deflate([]byte{m.kind() | deflated}, body)
	}
	return append([]byte{m.kind()}, body...)
}

// DecodeFromClient reads a message that a client may send.
func DecodeFromClient(data []byte) (Message, error) {
	if len(data) == 0 || len(data) > MaxClientMessage || data[0] >= firstServerKind {
		return nil, ErrMalformed
	}
	return decode(data[0], data[1:])
}

// DecodeFromServer reads a message that a server may send.
func DecodeFromServer(data []byte) (Message, error) {
	if len(data) == 0 || len(data) > MaxServerMessage || data[0]&^deflated < firstServerKind {
		return nil, ErrMalformed
	}
	if data[0]&deflated == 0 {
		return decode(data[0], data[1:])
	}
	body, err := inflate(data[1:])
	if err != nil {
		return nil, err
	}
	return decode(data[0]&^deflated, body)
}

func encodeBody(m Message) []byte {
	switch m := m.(type) {
	case *Snapshot:
		return m.encode()
	case *MissionFile:
		return m.Source
	case *HandoverPart:
		return m.Data
	case *Frames:
		return m.Excerpt
	}
	body, err := json.Marshal(m)
	if err != nil {
		panic(fmt.Sprintf("wire: %T cannot be encoded: %v", m, err))
	}
	return body
}

func decode(kind byte, body []byte) (Message, error) {
	message := blank(kind)
	switch m := message.(type) {
	case nil:
		return nil, ErrMalformed
	case *Snapshot:
		return m, m.decode(body)
	case *MissionFile:
		m.Source = body
		return m, nil
	case *HandoverPart:
		m.Data = body
		return m, nil
	case *Frames:
		m.Excerpt = body
		return m, nil
	}
	if len(body) > maxJSON || json.Unmarshal(body, message) != nil || !vet(message) {
		return nil, ErrMalformed
	}
	return message, nil
}

// maxJSON is far above the fullest Room. It keeps a long list of empty objects from
// becoming a much larger list of structs.
const maxJSON = 128 << 10

func blank(kind byte) Message {
	for _, prototype := range prototypes {
		if prototype.kind() == kind {
			message, _ := reflect.TypeAssert[Message](reflect.New(reflect.TypeOf(prototype).Elem()))
			return message
		}
	}
	return nil
}

func (s *Snapshot) encode() []byte {
	data := binary.BigEndian.AppendUint32(nil, s.Epoch)
	for _, input := range s.Inputs {
		data = append(data, byte(input.Stick), byte(input.Buttons))
	}
	data = binary.BigEndian.AppendUint32(appendShort(data, s.Mission), uint32(len(s.Recent)))
	return append(append(data, s.Recent...), s.World...)
}

func (s *Snapshot) decode(data []byte) (err error) {
	const fixed = 4 + 2*world.MaxAircraft
	if len(data) < fixed {
		return ErrMalformed
	}
	s.Epoch = binary.BigEndian.Uint32(data)
	for slot := range s.Inputs {
		s.Inputs[slot] = world.Input{Stick: world.Stick(data[4+2*slot]), Buttons: world.Buttons(data[5+2*slot])}
	}
	s.Mission, data, err = cutShort(data[fixed:])
	if err != nil {
		return err
	}
	s.Recent, s.World, err = cutLong(data)
	return err
}

// cutLong takes bytes that follow their 32-bit length.
func cutLong(data []byte) (field, rest []byte, err error) {
	const header = 4
	if len(data) < header || uint64(binary.BigEndian.Uint32(data)) > uint64(len(data)-header) {
		return nil, nil, ErrMalformed
	}
	end := header + int(binary.BigEndian.Uint32(data))
	return data[header:end], data[end:], nil
}
