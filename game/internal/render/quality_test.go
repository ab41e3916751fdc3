package render

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
)

// play shows frames for a while on a machine with those frame rates, and counts the changes of quality.
func play(g *autoQuality, length time.Duration, rates map[Quality]time.Duration) (changes int) {
	for played := time.Duration(0); played < length; {
		before := g.resolve(Auto)
		frame := time.Second / rates[before]
		g.observe(frame)
		played += frame
		if g.resolve(Auto) != before {
			changes++
		}
	}
	return changes
}

func TestAutomaticQualitySettlesOnWhatTheMachineCanDo(t *testing.T) {
	for want, rates := range map[Quality]map[Quality]time.Duration{
		High:   {High: 60, Medium: 60, Low: 60},
		Medium: {High: 30, Medium: 42, Low: 46},
		Low:    {High: 6, Medium: 9, Low: 11},
	} {
		var g autoQuality
		play(&g, 5*time.Second, rates)
		assert.Equal(t, want, g.resolve(Auto))
	}
}

func TestOneStallDoesNotLowerTheQuality(t *testing.T) {
	var g autoQuality
	quick := map[Quality]time.Duration{High: 60, Medium: 60}
	g.observe(5 * time.Second)
	assert.Zero(t, play(&g, 5*time.Second, quick))
}

func TestQualityComesBackButDoesNotFlicker(t *testing.T) {
	var g autoQuality
	onTheEdge := map[Quality]time.Duration{High: 45, Medium: 60}
	assert.Less(t, play(&g, 30*time.Minute, onTheEdge), 16)
	play(&g, time.Hour, map[Quality]time.Duration{High: 60, Medium: 60})
	assert.Equal(t, High, g.resolve(Auto))
}

func TestAChosenQualityIsKept(t *testing.T) {
	var g autoQuality
	play(&g, 5*time.Second, map[Quality]time.Duration{High: 6, Medium: 9, Low: 11})
	assert.Equal(t, High, g.resolve(High))
}
