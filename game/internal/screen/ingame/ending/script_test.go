package ending

import (
	"io/fs"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"wingmates/assets"
	"wingmates/game/internal/cast"
	"wingmates/game/internal/catalog"
	"wingmates/world"
)

func TestEachOfTheCastSaysFarewellOverAPlaceOfTheirOwnWithTimeToReadIt(t *testing.T) {
	rules, err := world.LoadRules(assets.Rules())
	require.NoError(t, err)
	s := Screen{Catalog: catalog.Catalog{Rules: rules}}
	var everybody, speakers []string
	for _, speaker := range rules.Missions()[0].Cast() {
		everybody = append(everybody, speaker.ID)
	}
	for i, sc := range scenes {
		speakers = append(speakers, sc.who)
		assert.NotEqual(t, home, s.place(i), "there is no mission %s", sc.over)
		assert.Less(t, cast.ReadingTime(sc.say)+cast.ReadingTime(sc.fate), sceneTime, sc.who)
	}
	assert.ElementsMatch(t, everybody, speakers)
	_, err = fs.Stat(assets.Landscapes(), home+".jpg")
	assert.NoError(t, err)
}
