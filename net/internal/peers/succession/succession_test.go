package succession

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"wingmates/net/internal/protocol/wire"
)

// The line is the founder, Ann, Bob and Cy.
var (
	founder = Candidate{Key: wire.Key{1}, Rank: 0, Turns: NoTurn, Present: 1}
	ann     = Candidate{Key: wire.Key{2}, Rank: 1, Turns: 0, Present: 1}
	bob     = Candidate{Key: wire.Key{3}, Rank: 2, Turns: 1, Present: 1}
	cy      = Candidate{Key: wire.Key{4}, Rank: 3, Turns: 2, Present: 1}
)

func (c Candidate) with(present int) Candidate     { c.Present = present; return c }
func (c Candidate) seen(d time.Duration) Candidate { c.HostingFor = d; return c }
func (c Candidate) unranked() Candidate            { c.Unranked = true; return c }

func searching(self Candidate, searched time.Duration, found ...Candidate) View {
	return View{Role: Searching, Self: self, MayHost: true, Searched: searched, Found: found}
}

func guestOf(host Candidate, found ...Candidate) View {
	return View{Role: Guest, Self: cy, Host: host, Found: found}
}

func outnumbered(self Candidate, found ...Candidate) View {
	return View{Role: Host, Self: self, Founder: self.Key == founder.Key, Outnumbered: true, Found: found}
}

func backed(self Candidate, found ...Candidate) View {
	return View{Role: Host, Self: self, Founder: self.Key == founder.Key, Found: found}
}

func TestWhoHosts(t *testing.T) {
	const long = time.Minute
	var nobody Candidate
	distant := Candidate{Key: wire.Key{9}, Rank: 12, Turns: 11}
	bot := searching(ann, turnByAddress, bob)
	bot.MayHost = false
	byCode := func(v View) View {
		v.ByCode = true
		return v
	}

	for name, c := range map[string]struct {
		view   View
		action Action
		host   Candidate
	}{
		"the first heir takes over at once":              {searching(ann, 0), TakeOver, ann},
		"but not before the host is given up":            {searching(ann, -time.Second), Stay, nobody},
		"the second heir waits for its turn":             {searching(bob, turnByAddress-1), Stay, nobody},
		"and then takes over":                            {searching(bob, turnByAddress), TakeOver, bob},
		"by code it waits longer":                        {byCode(searching(bob, turnByCode-1)), Stay, nobody},
		"but not for ever":                               {byCode(searching(bob, turnByCode)), TakeOver, bob},
		"the last of a large team does not wait for all": {searching(distant, maxTurns*turnByAddress), TakeOver, distant},
		"the lost host is rejoined at once":              {searching(ann, -time.Second, founder), Join, founder},
		"the first in line is joined of several":         {searching(cy, long, bob, founder, ann), Join, founder},
		"a lone heir gathers nobody before its turn":     {searching(cy, 0, bob), Stay, nobody},
		"an heir does not join one behind it":            {searching(ann, 0, bob.with(9)), TakeOver, ann},
		"one who cannot host joins anybody":              {bot, Join, bob},
		"a host with no rank comes last":                 {searching(cy, long, founder.unranked(), bob), Join, bob},
		"but is better than none":                        {searching(cy, long, founder.unranked()), Join, founder},

		"a guest lets its host go back first":        {guestOf(ann, founder.seen(time.Second)), Stay, nobody},
		"and then goes by itself":                    {guestOf(ann, founder.seen(successorsLead)), Join, founder},
		"a guest never leaves for a later heir":      {guestOf(ann, bob.with(9).seen(long)), Stay, nobody},
		"nor for a founder that has lost its rank":   {guestOf(ann, founder.unranked().seen(long)), Stay, nobody},
		"a successor gives the game back":            {backed(ann.with(5), founder), Join, founder},
		"but not after a minute":                     {backed(ann.with(5), founder.unranked().seen(long)), Stay, nobody},
		"the founder stays whatever another says":    {outnumbered(founder, ann.with(9).seen(long)), Stay, nobody},
		"until it has lost its rank":                 {outnumbered(founder.unranked(), ann), Join, ann},
		"and then goes to no smaller team":           {outnumbered(founder.unranked().with(2), ann), Stay, nobody},
		"a host with its team stays":                 {backed(ann.with(3), bob.with(9).seen(long)), Stay, nobody},
		"an heir waits for a later one to come":      {outnumbered(ann, bob.seen(patience-1)), Stay, nobody},
		"and goes there if it cannot be reached":     {outnumbered(ann, bob.seen(patience)), Join, bob},
		"one long alone goes back to the team":       {outnumbered(cy.unranked(), distant.with(3)), Join, distant},
		"of two long alone, the lower key goes":      {outnumbered(ann.unranked(), bob.unranked().seen(patience)), Join, bob},
		"while the higher one waits a little longer": {outnumbered(bob.unranked(), ann.unranked().seen(patience)), Stay, nobody},
	} {
		action, host := Decide(c.view)
		assert.Equal(t, c.action, action, name)
		assert.Equal(t, c.host.Key, host.Key, name)
	}
}
