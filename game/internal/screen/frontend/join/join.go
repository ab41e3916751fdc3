// Package join is the screen that finds a game: by a code, at a typed address, on the local network, or among
// recent ones.
package join

import (
	"cmp"
	"slices"
	"strings"

	"wingmates/game/internal/catalog"
	"wingmates/game/internal/match"
	"wingmates/game/internal/screen"
	"wingmates/game/internal/services"
	"wingmates/game/internal/store"
	"wingmates/game/internal/ui"
	"wingmates/game/internal/words"
	"wingmates/net"
)

const roomNameLength = 40

// Finder lists the games on the local network. A *net.Finder is one.
type Finder interface {
	Games() []net.Found
	Close()
}

// Screen is the Join screen.
type Screen struct {
	Finder   Finder // nil where the platform cannot search; the screen closes it
	Inspect  Inspector
	Catalog  catalog.Catalog
	Settings *store.Settings

	OnlyCodes bool // the platform can reach no address
	Notice    services.Notice

	Join func(match.Destination)

	begun, watch  bool
	address, room ui.Field
	lookUp        lookUp
	games, rooms  ui.Scroll
}

// Address returns what is typed.
func (s *Screen) Address() string { return s.address.Text }

func (s *Screen) begin() {
	s.address = ui.Field{Text: s.Settings.LastAddress, Selected: true, Wide: true, Placeholder: "A join code, 192.168.1.20, a name or a link"}
	if s.OnlyCodes {
		s.address.Placeholder = "XXXX-XXXX-XXXX, or a link"
	}
	s.room = ui.Field{Placeholder: "A name of your choice", Limit: roomNameLength, Wide: true}
	s.begun = true
}

// Close implements screen.Closer.
func (s *Screen) Close() {
	if s.Finder != nil {
		s.Finder.Close()
	}
	s.lookUp.stop()
}

func (s *Screen) found() []net.Found {
	if s.Finder == nil {
		return nil
	}
	return s.Finder.Games()
}

// Update implements ui.Screen.
func (s *Screen) Update(k *ui.Kit) (done bool) {
	if !s.begun {
		s.begin()
	}
	window, label, hint := ui.Centered(1120, 640), "Code or address", "The host's screen shows what to type."
	if s.OnlyCodes {
		window, label, hint = ui.Centered(820, 360), "Code", "Capitals, spaces and dashes do not matter."
	}
	inside := k.Window(window, "JOIN A GAME")
	row, footer := inside.CutTop(52), inside.CutBottom(ui.RowHeight)
	button := row.CutRight(180)
	s.address.Masked = s.Settings.HideCode && (s.OnlyCodes || net.ReadCode(s.address.Text) != "" || net.MistypedCode(s.address.Text))
	submitted := k.Field(row, "address", label, &s.address)
	typed := strings.TrimSpace(s.address.Text)
	if k.Button(button, "join", s.action()) || submitted {
		s.joinTyped(typed)
	}
	if s.OnlyCodes {
		k.Well(inside)
		s.describeCode(k, inside.Inset(8), typed)
	} else {
		s.listGames(k, inside.Column(0, 2))
		s.describe(k, inside.Column(1, 2), typed)
	}
	back := footer.CutRight(180)
	k.Toggle(footer.CutRight(220), "watch", "Only watch", &s.watch)
	done = k.BackButton(back, "Back")
	k.Text(hint, footer.X, footer.CenterY(), ui.Small.Within(footer.W))
	return done
}

// action returns the label of the button that goes ahead.
func (s *Screen) action() string {
	if s.watch {
		return "Watch"
	}
	return "Join"
}

// describe shows what the typed text leads to. A code is sent nowhere until the player joins by it,
// while text that only looks like one may be a host's name.
func (s *Screen) describe(k *ui.Kit, r ui.Rect, typed string) {
	address := typed
	if net.ReadCode(typed) != "" {
		address = ""
	}
	s.lookUp.follow(s.Inspect, address, k.Clock())
	answered := s.lookUp.answer != nil && s.lookUp.answer.err == nil
	if address == "" || net.MistypedCode(typed) && !answered {
		s.describeCode(k, section(k, r, "FROM ANYWHERE"), typed)
	} else {
		s.listRooms(k, r, typed)
	}
}

// joinTyped takes an empty address to mean the only game that there is to join.
func (s *Screen) joinTyped(typed string) {
	if games := s.found(); typed == "" && len(games) == 1 {
		typed = games[0].Address
	}
	s.join(typed, "")
}

func (s *Screen) join(address, room string) {
	s.Join(match.Destination{Address: address, Room: room, Watch: s.watch})
}

// section draws a titled well, and returns the space inside it.
func section(k *ui.Kit, r ui.Rect, title string) ui.Rect {
	k.Text(title, r.X+2, r.CutTop(20).CenterY()+4, ui.Label)
	k.Well(r)
	return r.Inset(8)
}

func (s *Screen) listGames(k *ui.Kit, r ui.Rect) {
	r = section(k, r, "ON YOUR NETWORK, AND RECENT")
	games := s.found()
	recent := slices.DeleteFunc(slices.Clone(s.Settings.Recent), func(address string) bool {
		return slices.ContainsFunc(games, func(g net.Found) bool { return g.Address == address })
	})
	if s.Finder != nil {
		searching := r.CutBottom(26)
		k.Spinner(searching.X+16, searching.CenterY())
		k.Text("Looking for games on your network…", searching.X+38, searching.CenterY(), ui.Small)
	}
	k.List(r, &s.games, len(games)+len(recent), 58, func(i int, row ui.Rect) {
		var address string
		var entry screen.Listing
		if i < len(games) {
			g := games[i]
			address = g.Address
			entry = screen.Listing{Name: g.Name, Corner: words.Ping(g.Ping), Locked: g.Password,
				Detail: words.Details(words.Count(g.Players, "player"), s.Catalog.MissionName(g.Mission), g.Address)}
		} else {
			address = recent[i-len(games)]
			entry = screen.Listing{Name: address, Detail: "Joined before"}
		}
		entry.ID = ui.ID("game").For(address)
		if entry.Show(k, row).Chosen {
			s.join(address, "")
		}
	})
}

func (s *Screen) listRooms(k *ui.Kit, r ui.Rect, typed string) {
	r = section(k, r, "AT THIS ADDRESS")
	status := s.lookUp.answer
	switch {
	case status == nil:
		k.Spinner(r.X+20, r.Y+20)
		return
	case status.err != nil:
		k.Paragraph(words.Error(status.err), r.Inset(8), ui.Small)
		return
	}
	k.Text(status.Name, r.X+8, r.CutTop(24).CenterY()+2, ui.Body.Bolder().In(ui.Gold).Within(r.W-16))
	k.Text(cmp.Or(status.Description, words.Count(len(status.Rooms), "room")), r.X+8, r.CutTop(16).CenterY()-3, ui.Small.Within(r.W-16))
	var newRoom ui.Rect
	if status.Dedicated {
		newRoom = r.CutBottom(ui.RowHeight)
	}
	k.List(r, &s.rooms, len(status.Rooms), 58, func(i int, row ui.Rect) {
		room := status.Rooms[i]
		entry := screen.Listing{ID: ui.ID("room").For(room.Name), Name: "Room " + room.Name, Corner: phaseNames[room.Phase], Locked: status.Password,
			Detail: words.Details(words.Count(len(room.Players), "player"), words.Watching(room.Watchers), s.Catalog.MissionName(room.Mission))}
		if !status.Dedicated {
			entry.Name = status.Name
		}
		if entry.Show(k, row).Chosen {
			s.join(typed, room.Name)
		}
	})
	if status.Dedicated && k.Field(newRoom, "new-room", "New room", &s.room) {
		s.join(typed, net.CleanText(s.room.Text, roomNameLength))
	}
}

var phaseNames = map[string]string{"lobby": "In the lobby", "playing": "Flying", "results": "Debriefing"}
