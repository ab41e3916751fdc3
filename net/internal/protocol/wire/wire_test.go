package wire

import (
	"bytes"
	"crypto/ed25519"
	"fmt"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"wingmates/net/internal/peers/address"
	"wingmates/world"
)

var (
	firingLeft = world.Input{Stick: 13, Buttons: world.Fire}

	exampleHello = Hello{Protocol: 1, Fingerprint: 0x0123456789abcdef, Version: "1.0.0"}
	exampleUp    = Up{
		Stamp:  Stamp{Sequence: 7, Sent: 1000, Echo: 500, Held: 4},
		Flying: true, Epoch: 1, Ack: 900, Tick: 903,
		Inputs: [MaxSeats][]world.Input{{{}, firingLeft, firingLeft}},
	}
	exampleDown = Down{
		Stamp: Stamp{Sequence: 9, Sent: 580, Echo: 1000, Held: 5, Loss: 3}, Ping: Ping{Slot: 1, Milliseconds: 150},
		Playing: true, Epoch: 1, Tick: 902, HasHash: true, Hash: 0x7be2a644,
		Fresh: []Delta{{}, {Moves: []Move{{Slot: 1, Input: firingLeft}}}},
	}
	exampleRepair = Down{
		Playing: true, Epoch: 1, Tick: 902, RepairFrom: 850,
		Repair: []Delta{{Changes: []world.Change{{Kind: world.Join, Slot: 2, Aircraft: 3, Craft: 1, Loadout: world.Loadout{Spread: 2}}}}},
	}
	exampleRoom = Room{Members: []Member{{ID: 1, Nick: "Ann", Key: Key{1}, Seats: []Seat{{Aircraft: 1, Wish: Wish{Name: "Ann"}}}}}}
)

// specification returns a check that docs/protocol.md has some words.
func specification(t *testing.T) func(words string) {
	t.Helper()
	doc, err := os.ReadFile("../../../../docs/protocol.md")
	require.NoError(t, err)
	return func(words string) {
		if !bytes.Contains(doc, []byte(words)) {
			t.Errorf("the specification lacks %q", words)
		}
	}
}

func TestExampleBytesInTheSpecificationAreWhatTheCodeSends(t *testing.T) {
	has := specification(t)
	for _, data := range [][]byte{exampleHello.Encode(), Encode(&Say{Text: "hi"}), exampleUp.Encode(), exampleDown.Encode(), exampleRepair.Encode()} {
		has(fmt.Sprintf("\n% x\n", data))
	}
}

func TestSpecificationNamesEveryMessageAndField(t *testing.T) {
	has := specification(t)
	var fields func(reflect.Type)
	fields = func(of reflect.Type) {
		if of.Kind() == reflect.Slice {
			of = of.Elem()
		}
		for i := 0; of.Kind() == reflect.Struct && i < of.NumField(); i++ {
			name, _, _ := strings.Cut(of.Field(i).Tag.Get("json"), ",")
			if name != "" {
				has("`" + name + "`")
			}
			if name != "" || of.Field(i).Anonymous {
				fields(of.Field(i).Type)
			}
		}
	}
	for _, prototype := range prototypes {
		of := reflect.TypeOf(prototype).Elem()
		has(fmt.Sprintf("| %d | %s |", prototype.kind(), of.Name()))
		fields(of)
	}
}

func TestDatagramsComeBackAsTheyWereSentAndAnyCutIsRefused(t *testing.T) {
	up, err := DecodeUp(exampleUp.Encode())
	require.NoError(t, err)
	assert.Equal(t, exampleUp, up)
	for _, sent := range []Down{exampleDown, exampleRepair} {
		data := sent.Encode()
		got, err := DecodeDown(data)
		require.NoError(t, err)
		assert.Equal(t, sent, got)
		for size := range data {
			_, err := DecodeDown(data[:size])
			assert.ErrorIs(t, err, ErrMalformed)
		}
	}
}

func TestFullestInputDatagramFits(t *testing.T) {
	up := Up{Flying: true}
	for seat := range up.Inputs {
		for tick := range MaxPrediction {
			up.Inputs[seat] = append(up.Inputs[seat], world.Input{Stick: world.Stick(1 + tick%2)})
		}
	}
	_, err := DecodeUp(up.Encode())
	require.NoError(t, err)

	data := (&Up{Flying: true, Inputs: [MaxSeats][]world.Input{make([]world.Input, MaxPrediction)}}).Encode()
	data[17] |= 2 // raises the count to 41
	_, err = DecodeUp(data)
	assert.ErrorIs(t, err, ErrMalformed)
}

func TestOversizedMessagesAreRefusedAlsoAfterInflating(t *testing.T) {
	bomb := Encode(&MissionFile{Source: make([]byte, maxInflated+1)})
	require.Less(t, len(bomb), 10_000)
	_, err := DecodeFromServer(bomb)
	require.ErrorContains(t, err, "inflates to over")

	_, err = DecodeFromClient(Encode(&Say{Text: strings.Repeat("a", MaxClientMessage)}))
	assert.ErrorIs(t, err, ErrMalformed)
}

func TestRoomFromAServerIsCheckedAndCleaned(t *testing.T) {
	for name, spoil := range map[string]func(*Room){
		"a slot out of range":         func(r *Room) { r.Members[0].Seats[0].Slot = world.MaxAircraft },
		"no first seat":               func(r *Room) { r.Members[0].Seats[0].Index = 1 },
		"a member twice":              func(r *Room) { r.Members = append(r.Members, r.Members[0]) },
		"a slot twice":                func(r *Room) { r.Members = append(r.Members, Member{ID: 2, Key: Key{2}, Seats: r.Members[0].Seats}) },
		"a leader who is not there":   func(r *Room) { r.Leader = 99 },
		"an heir who is not there":    func(r *Room) { r.Line = []Heir{{Member: 99}} },
		"an heir twice":               func(r *Room) { r.Line = []Heir{{Member: 1}, {Member: 1}} },
		"a host out of line":          func(r *Room) { r.Host = 1 },
		"an offer with no mode":       func(r *Room) { r.Custom = []Offer{{ID: SourceID(nil)}} },
		"control characters in an id": func(r *Room) { r.Choice.Mission = "\x1b[2J" },
		"a watcher with a seat":       func(r *Room) { r.Watchers = r.Members },
		"too many watchers":           func(r *Room) { r.Watchers = slices.Repeat([]Member{{ID: 2}}, MaxWatchers+1) },
		"an unknown phase":            func(r *Room) { r.Phase = 9 },
	} {
		room := exampleRoom.Clone()
		spoil(room)
		_, err := DecodeFromServer(Encode(room))
		assert.ErrorIs(t, err, ErrMalformed, name)
	}

	dirty, clean := exampleRoom.Clone(), exampleRoom.Clone()
	dirty.Server, dirty.Members[0].Nick, clean.Server = "\x07Club\u202e", "A\x00nn", "Club"
	got, err := DecodeFromServer(Encode(dirty))
	require.NoError(t, err)
	assert.Equal(t, clean, got)
}

func TestEndpointsThatAPeerNamesAreFitToShow(t *testing.T) {
	naming := func(at address.Endpoint) []Message {
		room := exampleRoom.Clone()
		room.Line, room.Lost = []Heir{{Member: 1, Endpoint: at}}, []Peer{{Endpoint: at}}
		return []Message{room, &Farewell{Host: Peer{Endpoint: at}}, &Answer{Host: Peer{Endpoint: at}}}
	}
	for i, dirty := range naming("\x07[2001:db8::1]:21942\u202e") {
		got, err := DecodeFromServer(Encode(dirty))
		require.NoError(t, err)
		assert.Equal(t, naming("[2001:db8::1]:21942")[i], got)
	}
}

func TestProofsHideTheSecretAndFitOneChallenge(t *testing.T) {
	first, second := Challenge{Nonce: []byte{1}}, Challenge{Nonce: []byte{2}}
	key := PasswordKey("swordfish", []byte("salt"))
	assert.NotEqual(t, first.PasswordProof(key), second.PasswordProof(key))
	assert.False(t, bytes.Contains(first.PasswordProof(key), []byte("swordfish")))

	_, token, err := ed25519.GenerateKey(nil)
	require.NoError(t, err)
	member, host := KeyOf(token), Key{7}
	first.Host = host
	proof := SeatProof{Nonce: first.Nonce, Signature: first.TokenProof(token)}
	assert.True(t, proof.Proves(member, host))
	assert.False(t, proof.Proves(member, Key{8}), "another host cannot use it")
	proof.Nonce = second.Nonce
	assert.False(t, proof.Proves(member, host))
}

func TestAnswerProvesWhoGaveItAndToWhichCall(t *testing.T) {
	token := ed25519.NewKeyFromSeed(make([]byte, ed25519.SeedSize))
	call := Call{Game: "game", Nonce: NewNonce()}
	answer := &Answer{Signature: call.Sign(token)}
	assert.True(t, call.AnsweredBy(KeyOf(token), answer))
	assert.False(t, call.AnsweredBy(Key{1}, answer))
	call.Nonce = NewNonce()
	assert.False(t, call.AnsweredBy(KeyOf(token), answer))
}

func FuzzHandoversThatDecodeComeBackTheSame(f *testing.F) {
	f.Add((&Handover{Room: &exampleRoom}).Encode())
	f.Add((&Handover{Room: &exampleRoom, Snapshot: &Snapshot{Mission: "m", World: []byte{1}}}).Encode())
	f.Fuzz(func(t *testing.T, data []byte) {
		if handover, err := DecodeHandover(data); err == nil {
			again, err := DecodeHandover(handover.Encode())
			require.NoError(t, err)
			require.Equal(t, handover.Encode(), again.Encode())
		}
	})
}

func FuzzDatagramsThatDecodeEncodeToTheSame(f *testing.F) {
	for _, seed := range [][]byte{exampleUp.Encode(), exampleDown.Encode(), exampleRepair.Encode()} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		if up, err := DecodeUp(data); err == nil {
			again, err := DecodeUp(up.Encode())
			require.NoError(t, err)
			require.Equal(t, up, again)
		}
		if down, err := DecodeDown(data); err == nil {
			again, err := DecodeDown(down.Encode())
			require.NoError(t, err)
			require.Equal(t, down, again)
		}
	})
}

func FuzzMessagesThatDecodeCanBeSentOn(f *testing.F) {
	f.Add(exampleHello.Encode())
	for _, seed := range append([]Message{&exampleRoom, &Join{Nick: "Ann", Key: Key{1}}}, prototypes...) {
		f.Add(Encode(seed))
		f.Add(append([]byte{seed.kind()}, encodeBody(seed)...))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		if hello, err := DecodeHello(data); err == nil {
			require.NotContains(t, hello.Version, "\x1b")
		}
		for _, decode := range []func([]byte) (Message, error){DecodeFromClient, DecodeFromServer} {
			if message, err := decode(data); err == nil {
				require.Equal(t, message.kind(), Encode(message)[0]&^deflated)
			}
		}
	})
}
