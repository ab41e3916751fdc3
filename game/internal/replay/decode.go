package replay

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"wingmates/net"
	"wingmates/world"
)

const (
	maxInflated = 2 * MaxBytes // over all chunks of a file
	maxJSON     = 256 << 10
	maxText     = 60 // characters of a name or a version
)

// Info is what a file says of itself.
type Info struct {
	Match
	Summary
	Pilots []world.Pilot
}

// Is reports whether data begins like a replay, of any version.
func Is(data []byte) bool { return bytes.HasPrefix(data, []byte(magic)) }

// Decode reads a file. The recording has rules of its own, so its mission is none of the game's.
// An error is a sentence that begins with the name.
func Decode(name string, data []byte) (*world.Recording, error) {
	f, err := parse(name, data)
	if err != nil {
		return nil, err
	}
	rules, err := f.last(rulesChunk)
	if err != nil {
		return nil, f.damaged(err)
	}
	mission, err := world.UnpackMission(rules)
	if err != nil {
		return nil, f.unreadable(err)
	}
	r := &world.Recording{Setup: f.Setup.with(mission), Pilots: f.Pilots}
	for _, c := range f.chunks {
		if !c.is(framesChunk) {
			continue
		}
		if err := f.splice(r, c); err != nil {
			return nil, f.damaged(err)
		}
	}
	if r.Ticks() == 0 {
		return nil, f.damaged(errCutShort)
	}
	return r, nil
}

// file is a replay whose rules and frames are yet to be read.
type file struct {
	Info
	name      string
	chunks    []chunk
	allowance int // of inflated bytes
}

var errCutShort = errors.New("it is cut short")

func parse(name string, data []byte) (*file, error) {
	f := &file{name: name, allowance: maxInflated}
	line, rest, _ := bytes.Cut(data[:min(len(data), MaxBytes)], []byte("\n"))
	number, err := strconv.Atoi(strings.TrimPrefix(string(line[:min(len(line), 2*len(magic))]), magic))
	switch {
	case len(data) == 0:
		return nil, fmt.Errorf("%s is empty, so it is no replay", name)
	case !Is(data):
		return nil, fmt.Errorf("%s is not a Wingmates replay", name)
	case bytes.HasSuffix(line, []byte("\r")):
		return nil, f.damaged(errors.New("it has been saved or sent as text"))
	case err != nil || number < 1:
		return nil, f.damaged(errors.New("its first line has no format"))
	case number > format:
		return nil, fmt.Errorf("%s is from a newer Wingmates: it has format %d, and this one reads up to %d; get a newer version", name, number, format)
	case len(data) > MaxBytes:
		return nil, fmt.Errorf("%s is larger than the %d MB that a replay can have", name, MaxBytes>>20)
	}
	f.chunks, err = splitChunks(rest)
	if err != nil {
		return nil, f.damaged(err)
	}
	if err := f.readMatch(); err != nil {
		return nil, err
	}
	if err := f.readProgress(); err != nil {
		return nil, f.damaged(err)
	}
	return f, nil
}

func (f *file) readMatch() error {
	var loose struct {
		Match
		Setup json.RawMessage `json:"setup"`
	}
	body, err := f.lastJSON(matchChunk)
	if err != nil {
		return f.damaged(err)
	}
	if json.Unmarshal(body, &loose) != nil || len(loose.Setup) == 0 {
		return f.damaged(errors.New("it does not say what was flown"))
	}
	f.Match = loose.Match
	f.Version, f.Mission, f.MissionName = net.CleanText(f.Version, maxText), net.CleanText(f.Mission, maxText), net.CleanText(f.MissionName, maxText)
	strict := json.NewDecoder(bytes.NewReader(loose.Setup))
	strict.DisallowUnknownFields()
	if strict.Decode(&f.Setup) != nil {
		return f.unreadable(errors.New("it is a kind of match that this version does not have"))
	}
	return nil
}

func (f *file) readProgress() error {
	body, err := f.lastJSON(summaryChunk)
	if err != nil {
		return err
	}
	if json.Unmarshal(body, &f.Summary) != nil || f.Ticks < 0 {
		return errors.New("it does not say how the match went")
	}
	// Without its names, a replay is still worth watching.
	if body, err := f.lastJSON(pilotsChunk); err != nil || json.Unmarshal(body, &f.Pilots) != nil {
		f.Pilots = nil
	}
	for i := range f.Pilots {
		f.Pilots[i].Name = net.CleanText(f.Pilots[i].Name, maxText)
	}
	return nil
}

func (f *file) last(kind chunkKind) ([]byte, error) {
	for _, c := range slices.Backward(f.chunks) {
		if c.is(kind) {
			return c.body(&f.allowance)
		}
	}
	return nil, errCutShort
}

func (f *file) lastJSON(kind chunkKind) ([]byte, error) {
	body, err := f.last(kind)
	if len(body) > maxJSON {
		return nil, errSwells
	}
	return body, err
}

func (f *file) splice(r *world.Recording, c chunk) error {
	excerpt, err := c.body(&f.allowance)
	if err == nil {
		err = r.Splice(excerpt)
	}
	if err == nil && r.Missing() > 0 {
		return errors.New("some of its frames are missing")
	}
	return err
}

func (f *file) damaged(cause error) error {
	return fmt.Errorf("%s is damaged: %w; try another copy", f.name, cause)
}

// unreadable is for a file that is intact, and so most likely from a later version.
func (f *file) unreadable(cause error) error {
	first, _, _ := strings.Cut(cause.Error(), "\n")
	if f.Version == net.Version {
		return fmt.Errorf("%s cannot be played: %s", f.name, first)
	}
	return fmt.Errorf("%s was recorded by Wingmates %s, and this is %s, which cannot play it: %s; get a newer version", f.name, f.Version, net.Version, first)
}
