package words

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"wingmates/world"
)

func TestEveryDifficultyIsExplained(t *testing.T) {
	for _, difficulty := range world.Difficulties() {
		assert.NotEmpty(t, Difficulty(difficulty).Blurb, difficulty)
	}
}

func TestErrorsBecomeSentences(t *testing.T) {
	for text, want := range map[string]string{
		"port 21942 is in use":     "Port 21942 is in use.",
		"Bedtime!":                 "Bedtime!",
		"settings.toml is damaged": "settings.toml is damaged.",
		"":                         "",
	} {
		assert.Equal(t, want, Sentence(text))
	}
}
