package words

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"wingmates/net"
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

func TestAKickMessageGainsNoFullStop(t *testing.T) {
	for _, reason := range []net.Reason{net.Kicked, net.Banned} {
		assert.Equal(t, "You were sent home by Ann: :)", Error(&net.Refusal{Reason: reason, Text: "You were sent home by Ann: :)"}))
	}
	assert.Equal(t, "It is full.", Error(&net.Refusal{Reason: net.Full, Text: "it is full"}))
}
