package net_test

import (
	"flag"
	"fmt"
	"os"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"wingmates/net"
	"wingmates/net/internal/transport/badlink"
)

// TestMain makes the random games few and repeatable, unless the command line says otherwise.
func TestMain(m *testing.M) {
	_ = flag.Set("rapid.checks", "8")
	_ = flag.Set("rapid.seed", "1")
	_ = flag.Set("rapid.nofailfile", "true")
	os.Exit(m.Run())
}

// mishap is what befalls one player, and how long the game then goes on.
type mishap struct {
	What string
	Who  int
	Then time.Duration
}

func anyMishap(t *rapid.T) mishap {
	return mishap{
		What: rapid.SampledFrom([]string{"crash", "quit", "freeze", "cut", "split", "mend", "join", "retry"}).Draw(t, "what"),
		Who:  rapid.IntRange(0, 5).Draw(t, "who"),
		Then: time.Duration(rapid.SampledFrom([]int{0, 100, 1000, 2900, 3200, 4600, 6000}).Draw(t, "then")) * time.Millisecond,
	}
}

func anyLine(t *rapid.T) net.Conditions {
	return net.Conditions{
		Delay: time.Duration(rapid.IntRange(5, 100).Draw(t, "delay")) * time.Millisecond,
		Loss:  rapid.SampledFrom([]float64{0, 0.05, 0.1}).Draw(t, "loss"),
	}
}

// suffer returns the players who are left.
func (l *lab) suffer(m mishap, players []*player) []*player {
	who := m.Who % len(players)
	p := players[who]
	switch {
	case m.What == "crash" && len(players) > 2:
		crash(p)
		return slices.Delete(players, who, who+1)
	case m.What == "quit" && len(players) > 2:
		p.Close()
		return slices.Delete(players, who, who+1)
	case m.What == "freeze":
		p.frozen = true
	case m.What == "cut":
		p.machine.SetCut(true)
	case m.What == "split":
		l.network.Split(p.machine, players[(who+1)%len(players)].machine)
	case m.What == "mend":
		wake(p)
		l.network.Split()
	case m.What == "retry":
		p.Retry()
	case m.What == "join" && united(players...):
		// Only while all are together, or the others might never hear of the newcomer.
		if newcomer := l.join(players[slices.IndexFunc(players, (*player).Hosting)].machine, "New"); newcomer.Err() == nil {
			l.run(time.Second)
			return l.known(newcomer, players)
		}
	}
	return players
}

// known adds a newcomer to the players if all have heard of it, and else sends it away.
func (l *lab) known(newcomer *player, players []*player) []*player {
	if slices.ContainsFunc(players, func(p *player) bool {
		for _, heir := range p.Room().Heirs {
			if heir.Member == newcomer.Me() {
				return false
			}
		}
		return true
	}) {
		newcomer.Close()
		return players
	}
	return append(players, newcomer)
}

func TestWhateverBefallsAPlayersGameThoseWhoAreLeftEndUpInOneBattle(t *testing.T) {
	if testing.Short() {
		t.Skip("the cases that it has found have tests of their own")
	}
	rapid.Check(t, func(r *rapid.T) {
		conditions := anyLine(r)
		guests := rapid.IntRange(1, 4).Draw(r, "guests")
		mishaps := rapid.SliceOfN(rapid.Custom(anyMishap), 3, 7).Draw(r, "mishaps")
		watched := rapid.Bool().Draw(r, "watched")
		var ending []string
		inLab(t, func(l *lab) {
			l.line, l.hashes = conditions, nil // those who are apart fly different battles
			host, players := l.team(slices.Repeat([]string{"Guest"}, guests)...)
			players = append([]*player{host}, players...)
			var watchers []*player
			if watched {
				watchers = append(watchers, l.join(host.machine, "Watcher", toWatch))
			}
			for _, m := range mishaps {
				players = l.suffer(m, players)
				l.run(m.Then)
			}
			ending = l.mend(players)
			// After a goodbye it waits only so long for an heir who is out of touch.
			watchers = slices.DeleteFunc(watchers, func(w *player) bool { return w.State() == net.Closed && l.refusal(w).Reason == net.HostLeft })
			if len(ending) == 0 && len(watchers) > 0 {
				ending = l.mend(append(players, watchers...))
			}
		})
		require.Empty(r, ending)
	})
}

// unitedAndWatched reports whether the pilots among the players fly in one battle, and the rest watch it.
func unitedAndWatched(players []*player) bool {
	pilots := slices.DeleteFunc(slices.Clone(players), (*player).Watching)
	if !united(pilots...) {
		return false
	}
	host := pilots[slices.IndexFunc(pilots, (*player).Hosting)]
	return !slices.ContainsFunc(players, func(p *player) bool { return p.Watching() && !p.watches(host) })
}

// mend ends every outage, and describes the players unless they unite and stay so.
func (l *lab) mend(players []*player) (apart []string) {
	l.network.Split()
	for _, p := range players {
		wake(p)
	}
	const settled = 4 * time.Second // longer than the silence that is borne
	for since, end := time.Now(), time.Now().Add(30*time.Second); time.Now().Before(end); l.turn() {
		switch {
		case !unitedAndWatched(players):
			since, l.hashes = time.Now(), nil
		case time.Since(since) > settled:
			return nil
		case l.hashes == nil && time.Since(since) > settled-time.Second:
			l.hashes = map[[2]uint32]uint64{}
		}
	}
	for _, p := range players {
		apart = append(apart, fmt.Sprintf("member %d, state %d, is with %d and sees %v (%v)\n", p.Me(), p.State(), p.Room().Host, p.sees(), p.Err()))
	}
	return apart
}

// place is where a guest plays from.
type place struct {
	Home    int // 0 is the host's, and -1 a public address
	Bot     bool
	Watches bool
}

// outage befalls some of the players for a while.
type outage struct {
	What       string
	Who        []int
	From, Till time.Duration
}

// longestOutage is how long the whole of a test's mishaps may last.
const longestOutage = 60 * time.Second

func anyOutage(t *rapid.T) outage {
	seconds := rapid.SampledFrom([]int{0, 1, 3, 4, 5, 8, 12, 20, 45, 60})
	from, till := time.Duration(seconds.Draw(t, "from"))*time.Second, time.Duration(seconds.Draw(t, "till"))*time.Second
	return outage{
		What: rapid.SampledFrom([]string{"sleep", "freeze", "cut", "split"}).Draw(t, "what"),
		Who:  rapid.SliceOfN(rapid.IntRange(0, 5), 1, 3).Draw(t, "who"),
		From: min(from, till), Till: max(from, till),
	}
}

// inflict puts the players in the state that the outages call for at a moment.
func (l *lab) inflict(outages []outage, at time.Duration, players []*player) {
	var apart []*net.Machine
	for _, p := range players {
		wake(p)
	}
	for _, o := range outages {
		for _, who := range o.Who {
			switch p := players[who%len(players)]; {
			case at < o.From || at >= o.Till:
			case o.What == "sleep", o.What == "freeze" && p == players[0]: // its server stands still too
				crash(p)
			case o.What == "freeze":
				p.frozen = true
			case o.What == "cut":
				p.machine.SetCut(true)
			default:
				apart = append(apart, p.machine)
			}
		}
	}
	l.network.Split(apart...)
}

func TestWhoeverReachedTheHostThroughRoutersIsBackWithItAfterAMinuteOfMishaps(t *testing.T) {
	if testing.Short() {
		t.Skip("the cases that it has found have tests of their own")
	}
	anyPlace := rapid.Custom(func(t *rapid.T) place {
		kind := rapid.SampledFrom([]string{"pilot", "pilot", "watcher", "pilot", "bot"}).Draw(t, "kind")
		return place{Home: rapid.IntRange(-1, 2).Draw(t, "home"), Bot: kind == "bot", Watches: kind == "watcher"}
	})
	rapid.Check(t, func(r *rapid.T) {
		conditions := anyLine(r)
		places := rapid.SliceOfN(anyPlace, 1, 5).Draw(r, "places")
		outages := rapid.SliceOfN(rapid.Custom(anyOutage), 1, 3).Draw(r, "outages")
		var ending []string
		inLab(t, func(l *lab) {
			l.line, l.hashes = conditions, nil // those who are apart fly different battles
			players := l.teamBehindRouters(places...)
			end := slices.MaxFunc(outages, func(a, b outage) int { return int(a.Till - b.Till) }).Till
			for at := time.Duration(0); at < min(end, longestOutage); at += time.Second {
				l.inflict(outages, at, players)
				l.run(time.Second - tick/2)
			}
			ending = l.mend(players)
			if !players[0].Hosting() {
				ending = append(ending, "the founding host no longer hosts")
			}
		})
		require.Empty(r, ending)
	})
}

// teamBehindRouters returns a host with a forwarded port, and then its guests.
func (l *lab) teamBehindRouters(places ...place) []*player {
	homes := []*badlink.Home{badlink.NewHome(l.network), badlink.NewHome(l.network), badlink.NewHome(l.network)}
	host := l.host(stepped(practice()), func(c *net.Config) { c.Machine = homes[0].Machine(net.Conditions{}, net.Conditions{}) })
	public := homes[0].Forward(host.machine)
	players := []*player{host}
	for _, from := range places {
		address := public
		if from.Home == 0 {
			address = host.machine.IP()
		}
		players = append(players, l.joinAt(address, "Guest", func(c *net.Config) {
			c.CanHost, c.Watch = !from.Bot, from.Watches
			if from.Home >= 0 {
				c.Machine = homes[from.Home].Machine(l.line, l.line)
			}
		}))
	}
	l.run(2 * time.Second)
	return players
}

func TestWhoeverCameByCodeOrByAddressIsBackWithTheHostAfterMishaps(t *testing.T) {
	if testing.Short() {
		t.Skip("the cases that it has found have tests of their own")
	}
	rapid.Check(t, func(r *rapid.T) {
		conditions := anyLine(r)
		ways := rapid.SliceOfN(rapid.SampledFrom([]string{"code", "tab", "address", "watcher"}), 1, 3).Draw(r, "ways")
		outages := rapid.SliceOfN(rapid.Custom(anyOutage), 1, 3).Draw(r, "outages")
		var ending []string
		inLab(t, func(l *lab) {
			l.line, l.hashes = conditions, nil // those who are apart fly different battles
			host := l.host(stepped(onInternet(practice())), withServices)
			players := []*player{host}
			for _, way := range ways {
				switch way {
				case "code":
					players = append(players, l.knock(host.Code(), "Guest"))
				case "tab":
					players = append(players, l.knock(host.Code(), "Guest", inTab))
				case "watcher":
					players = append(players, l.knock(host.Code(), "Watcher", toWatch))
				default:
					players = append(players, l.join(host.machine, "Guest", withServices, l.inOwnHome))
				}
			}
			l.run(2 * time.Second)
			for at := time.Duration(0); at < 20*time.Second; at += time.Second {
				l.inflict(outages, at, players)
				l.run(time.Second - tick/2)
			}
			ending = l.mend(players)
		})
		require.Empty(r, ending)
	})
}
