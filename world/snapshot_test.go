package world

import (
	"reflect"
	"strconv"
	"testing"
	"unsafe"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// eachField visits every number and flag of the state, and of each list its first element.
func eachField(t *testing.T, path string, v reflect.Value, visit func(string, reflect.Value)) {
	t.Helper()
	v = reflect.NewAt(v.Type(), unsafe.Pointer(v.UnsafeAddr())).Elem() // reaches unexported fields
	switch kind := v.Kind(); {
	case path == "World.scratch" || path == "World.Setup.Mission":
	case kind == reflect.Struct:
		for i := range v.NumField() {
			eachField(t, path+"."+v.Type().Field(i).Name, v.Field(i), visit)
		}
	case kind == reflect.Array || kind == reflect.Slice && path == "World."+v.Type().Elem().Name()+"s" || path == "World.Enemies" || path == "World.Salvage":
		eachField(t, path+"[0]", v.Index(0), visit)
	case kind == reflect.Bool || v.CanInt() && kind != reflect.Int || v.CanUint() && kind != reflect.Uint:
		visit(path, v)
	default:
		t.Errorf("%s is a %s: state must be flat, and the same size on every machine", path, kind)
	}
}

func flip(v reflect.Value) {
	switch {
	case v.CanInt():
		v.SetInt(v.Int() ^ 1)
	case v.CanUint():
		v.SetUint(v.Uint() ^ 1)
	default:
		v.SetBool(!v.Bool())
	}
}

func TestNoFieldIsForgottenByCopyEncodeOrHash(t *testing.T) {
	w := start(mission(t, "dawn-patrol"), Normal, 1)
	w.Enemies, w.Bullets = []Enemy{{MaxHealth: 1}}, []Bullet{{pattern: 2}}
	w.Shots, w.Pickups, w.Beams, w.Salvage = []Shot{{}}, []Pickup{{}}, []Beam{{}}, []Salvage{{}}
	hash, encoded := w.Hash(), w.Encode(nil)
	var before, after World
	before.CopyFrom(w)

	fields := 0
	eachField(t, "World", reflect.ValueOf(w).Elem(), func(path string, field reflect.Value) {
		fields++
		flip(field)
		after.CopyFrom(w)
		assert.NotEqual(t, hash, w.Hash(), "Hash forgets %s", path)
		assert.NotEqual(t, encoded, w.Encode(nil), "Encode forgets %s", path)
		assert.Equal(t, w.Hash(), after.Hash(), "CopyFrom forgets %s", path)
		assert.Equal(t, hash, before.Hash(), "a copy shares %s", path)
		flip(field)
	})
	assert.Greater(t, fields, 150)
}

func TestDecodeRefusesWhatIsNotAWholeSnapshotOfItsMission(t *testing.T) {
	m := mission(t, "dawn-patrol")
	w := start(m, Normal, 2)
	hold(w, 5*second, Input{Buttons: Fire})
	data := w.Encode(nil)
	for size := range data {
		_, err := Decode(m, data[:size])
		require.Error(t, err, "cut to "+strconv.Itoa(size))
	}
	_, err := Decode(m, append(data, 0))
	require.Error(t, err)
	_, err = Decode(mission(t, "blackout"), data)
	require.Error(t, err)
}

func TestRollbackAndHashAllocateNothingWhenWarm(t *testing.T) {
	confirmed, predicted := crowdedWorld(t, 500), new(World)
	f := erratic(confirmed)
	assert.Zero(t, testing.AllocsPerRun(3, func() {
		rollBack(predicted, confirmed, f)
		predicted.Hash()
	}))
}

// exercise does to a world what a client does.
func exercise(w *World, ticks Tick) {
	for range ticks {
		w.Step(erratic(w))
		w.Boss()
		w.Loadout(0)
		w.Route()
		_ = w.Sky() + w.Music() + w.LostBy()
		for sensor := range w.Sensors {
			w.enemy(sensor.ID).Vulnerable()
		}
		for _, e := range w.Enemies {
			w.Setup.Mission.Sprite(e.Sprite)
		}
		for _, b := range w.Bullets {
			w.Setup.Mission.Sprite(b.Sprite)
		}
	}
}

func FuzzDecode(f *testing.F) {
	missions := recordedMissions(f)
	for _, m := range missions {
		recordedMatch(m, func(w *World) {
			if w.Tick%(8*second) == 0 {
				f.Add(w.Encode(nil))
			}
		})
		for _, mode := range Modes() {
			w := New(Setup{Mission: m, Mode: mode, Difficulty: Ace})
			w.Step(launchFrame(2))
			f.Add(w.Encode(nil))
		}
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		for _, m := range missions {
			w, err := Decode(m, data)
			if err != nil {
				continue
			}
			again, err := Decode(m, w.Encode(nil))
			require.NoError(t, err)
			require.Equal(t, w.Hash(), again.Hash())
			w.Step(launchFrame(3))
			exercise(w, 30)
		}
	})
}
