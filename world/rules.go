package world

import (
	"bytes"
	"fmt"
	"hash/fnv"
	"io/fs"
	"path"
	"slices"
	"strings"
	"sync"

	"wingmates/world/internal/script"
	"wingmates/world/internal/tomltree"
)

// revision is written into every replay, and must be equal at the handshake. It rises only for a fix
// that changes what Step does with the same data. Rules of an earlier one must then play as they did.
const revision = 5

// usualGrade is normal, whose script stands for all where they do not differ.
const usualGrade = 1

// MaxMissionBytes is the size of the largest mission file.
const MaxMissionBytes = script.MaxBytes

// Rules is the built-in data, compiled. It is immutable, and safe for concurrent use.
type Rules struct {
	files       fs.FS
	library     *script.Library
	crafts      []CraftInfo
	missions    []*Mission
	fingerprint uint64
}

// CraftInfo describes a type of aircraft.
type CraftInfo struct {
	ID, Name, Blurb, Sprite string
	Gun, Special            string // their names
	Speed, FocusSpeed       Fixed  // in a tick
	Health                  int32

	Role, RoleBlurb string // what it brings to a team
	Stars           int    // that open it
}

// PaintInfo describes a look for an aircraft.
type PaintInfo struct {
	ID, Name string
	Stars    int // that open it
}

// Mission is a compiled mission file. It is immutable, and safe for concurrent use.
type Mission struct {
	ID, Name, Blurb, Landscape, Music string
	Modes                             []Mode   // that it is made for
	Source                            []byte   // of a player's own file; nil if built in
	Warnings                          []string // about a file that loads all the same: "file:line: warning: cause"

	Postcard             string // the landscape or stretch that stands for it in menus
	Briefing, Debriefing []Line // before the launch, and after a victory
	Map                  Vec    // its place on the campaign's map, or zero

	rules      *Rules
	bossMusic  string
	scripts    [script.Grades]func() *script.Script
	checksum   uint64
	landscapes []string
	refits     int32
	harmless   bool
	bouts      []bout
}

// SpriteID is an index into Mission.Sprites.
type SpriteID = script.Sprite

// LoadRules compiles the built-in data: LoadRules(assets.Rules()).
func LoadRules(files fs.FS) (*Rules, error) {
	r, err := loadLibrary(files)
	if err != nil {
		return nil, err
	}
	for _, id := range r.library.Missions {
		if err := r.addMission(builtInFolder + "/" + id + ".toml"); err != nil {
			return nil, err
		}
	}
	return r, nil
}

// loadLibrary returns rules that have no missions yet.
func loadLibrary(files fs.FS) (*Rules, error) {
	library, err := script.LoadLibrary(files, script.Enums{Modes: modeNames, Pickups: pickupNames})
	if err != nil {
		return nil, err
	}
	r := &Rules{files: files, library: library}
	for _, c := range library.Crafts {
		r.crafts = append(r.crafts, CraftInfo{
			ID: c.ID, Name: c.Name, Blurb: c.Blurb, Sprite: library.Sprites[c.Sprite],
			Gun: c.GunName, Special: c.SpecialName, Speed: c.Speed, FocusSpeed: c.FocusSpeed, Health: c.Health,
			Role: c.Role.Name, RoleBlurb: c.Role.Blurb, Stars: int(c.Stars),
		})
	}
	r.fingerprint, err = fingerprint(files)
	return r, err
}

func (r *Rules) addMission(name string) error {
	source, err := fs.ReadFile(r.files, name)
	if err != nil {
		return fmt.Errorf("the built-in rules are incomplete: %w", err)
	}
	compiled, err := r.library.CompileGrades(name, source, usualGrade)
	if err != nil {
		return err
	}
	m := r.newMission(name, source, compiled)
	// The other difficulties wait until they are flown, or starting would take four times as long.
	for grade := range m.scripts {
		if grade != usualGrade {
			m.scripts[grade] = sync.OnceValue(func() *script.Script {
				if other, err := r.library.CompileGrades(name, source, grade); err == nil {
					return other.Scripts[grade]
				}
				return compiled.Scripts[usualGrade] // a test sees to it that no built-in mission comes to this
			})
		}
	}
	r.missions = append(r.missions, m)
	return nil
}

func fingerprint(files fs.FS) (uint64, error) {
	sum := scramble(revision)
	err := fs.WalkDir(files, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		content, err := fs.ReadFile(files, name)
		sum = scramble(scramble(sum^checksum([]byte(name))) ^ checksum(content))
		return err
	})
	return sum, err
}

func checksum(data []byte) uint64 {
	h := fnv.New64a()
	h.Write(data)
	return h.Sum64()
}

// Fingerprint identifies the engine's revision and the built-in data. Machines that agree on
// it agree on every Step.
func (r *Rules) Fingerprint() uint64 { return r.fingerprint }

// Crafts lists the types of aircraft, by Craft.
func (r *Rules) Crafts() []CraftInfo { return slices.Clone(r.crafts) }

// Paints lists the paints. The first is the standard one.
func (r *Rules) Paints() (paints []PaintInfo) {
	for _, p := range r.library.Paints {
		paints = append(paints, PaintInfo{p.ID, p.Name, int(p.Stars)})
	}
	return paints
}

// Missions lists the campaign in its order, then endless, the arenas, the training flight and the boss rushes.
func (r *Rules) Missions() []*Mission { return slices.Clone(r.missions) }

// Mission finds a built-in mission by its id, in any letter case.
func (r *Rules) Mission(id string) (*Mission, error) {
	if i := slices.Index(r.library.Missions, tomltree.Fold(id)); i >= 0 {
		return r.missions[i], nil
	}
	return nil, fmt.Errorf("there is no mission %q; %s", id, tomltree.Suggest(tomltree.Fold(id), r.library.Missions))
}

// Compile compiles a player's own mission file. Its error has a line for each mistake and warning,
// in the file's order: "file:line: cause". The file's name gives the mission's ID, and has no bearing on play.
func (r *Rules) Compile(filename string, source []byte) (*Mission, error) {
	compiled, err := r.library.Compile(filename, source)
	if err != nil {
		return nil, err
	}
	m := r.newMission(filename, source, compiled)
	m.Source = bytes.Clone(source)
	return m, nil
}

func (r *Rules) newMission(filename string, source []byte, compiled *script.Mission) *Mission {
	base := path.Base(strings.ReplaceAll(filename, `\`, "/"))
	m := &Mission{
		ID:   tomltree.Fold(strings.TrimSuffix(base, path.Ext(base))),
		Name: compiled.Name, Blurb: compiled.Blurb, Landscape: compiled.Landscape, Music: compiled.Music,
		Warnings: compiled.Warnings, rules: r, checksum: checksum(source),
		landscapes: compiled.Landscapes, refits: compiled.Refits, bossMusic: compiled.BossMusic,
		Postcard: compiled.Postcard, Briefing: r.lines(compiled.Briefing), Debriefing: r.lines(compiled.Debriefing), Map: compiled.Map,
	}
	m.bouts = r.boutsOf(compiled)
	for _, mode := range compiled.Modes {
		m.Modes = append(m.Modes, Mode(mode))
	}
	if m.Modes == nil {
		m.Modes = []Mode{Coop}
	}
	for grade, s := range compiled.Scripts {
		m.scripts[grade] = func() *script.Script { return s }
	}
	return m
}

// Crafts lists the types of aircraft, by Craft, without copying. Callers must not change it.
func (m *Mission) Crafts() []CraftInfo { return m.rules.crafts }
