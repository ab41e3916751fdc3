//go:build !js

package services

import (
	"os"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestATestAndTheProgramsThatItStartsHaveNoPublicServers(t *testing.T) {
	assert.Zero(t, Unchosen().Resolved())
	assert.Contains(t, os.Environ(), noPublic+"=1")
}

func TestAReleaseNamesTwoGoodServersOfEachKind(t *testing.T) {
	t.Setenv(noPublic, "")
	good, problems := Unchosen().Resolved().Sift()
	assert.Empty(t, problems)
	assert.Len(t, good.Meetings, 2)
	assert.Len(t, good.ICE, 2)
}

func TestAPlayersOwnServersJoinOrReplaceTheDefaults(t *testing.T) {
	defaults := Services{Meetings: []string{"https://a.test", "https://b.test"}, ICE: []string{"stun:a.test:3478"}, Site: "https://site.test/"}
	assert.Equal(t, defaults, Unchosen().over(defaults))
	assert.Equal(t,
		Services{Meetings: []string{"https://b.test", "https://own.test", "https://a.test"}},
		Services{Meetings: []string{"https://b.test", " https://own.test", "Default"}}.over(defaults))
}

func TestTheNoticeNamesEachServerOnceAndNoPassword(t *testing.T) {
	s := Services{Meetings: []string{"https://meet.test/ntfy"}, ICE: []string{"stun:own.test:3478", "turn:me:p@ss@own.test:3478?transport=tcp"}}
	assert.Regexp(t, `\(meet\.test, own\.test\)`, s.Notice(true).About("Joining"))
	assert.Empty(t, s.Notice(true).Obstacle)
}

func TestAPageOnHTTPSIsToldWhichMeetingPointsItCannotReach(t *testing.T) {
	s := Services{Meetings: []string{"http://plain.test"}}
	assert.Empty(t, s.Notice(false).Obstacle)
	assert.Regexp(t, "HTTPS.*plain.test", s.Notice(true).About("Joining"))

	s.Meetings = append(s.Meetings, "http://127.0.0.1:8080")
	assert.Regexp(t, `\(127\.0\.0\.1\)`, s.Notice(true).About("Joining"))
	assert.Contains(t, s.Notice(true).Obstacle, "plain.test")
}
