package scene

import (
	"cmp"
	"slices"
	"strings"

	"wingmates/game/internal/scene/words"
	"wingmates/game/internal/ui"
	"wingmates/net"
)

const roomNameLength = 40

// gameFinder is a net.Finder.
type gameFinder interface {
	Games() []net.Found
	Close()
}

// joinScreen offers a typed address and its rooms, the games on the local network, and recent ones.
type joinScreen struct {
	*app
	finder        gameFinder
	address, room ui.Field
	lookUp        lookUp
	games, rooms  ui.Scroll
}

func newJoinScreen(a *app) *joinScreen {
	return &joinScreen{
		app: a, finder: a.discover(),
		address: ui.Field{Text: a.store.Settings.LastAddress, Selected: true, Wide: true, Placeholder: "192.168.1.20, a name or a link"},
		room:    ui.Field{Placeholder: "A name of your choice", Limit: roomNameLength, Wide: true},
	}
}

func (j *joinScreen) removed() {
	j.finder.Close()
	j.lookUp.stop()
}

func (j *joinScreen) Update(k *ui.Kit) (done bool) {
	inside := k.Window(ui.Centered(1120, 640), "JOIN A GAME")
	row, footer := inside.CutTop(52), inside.CutBottom(ui.RowHeight)
	button := row.CutRight(180)
	submitted := k.Field(row, "Address", &j.address)
	typed := strings.TrimSpace(j.address.Text)
	if k.Button(button, "Join") || submitted {
		j.joinTyped(typed)
	}
	j.lookUp.follow(j.inspect, typed, k.Clock())
	j.listGames(k, inside.Column(0, 2))
	j.listRooms(k, inside.Column(1, 2), typed)
	done = k.BackButton(footer.CutRight(180), "Back")
	k.Text("The host's screen shows the address to type.", footer.X, footer.CenterY(), ui.Small)
	return done
}

// joinTyped takes an empty address to mean the only game that there is to join.
func (j *joinScreen) joinTyped(typed string) {
	if games := j.finder.Games(); typed == "" && len(games) == 1 {
		typed = games[0].Address
	}
	j.join(destination{address: typed})
}

// section draws a titled well, and returns the space inside it.
func section(k *ui.Kit, r ui.Rect, title string) ui.Rect {
	k.Text(title, r.X+2, r.CutTop(20).CenterY()+4, ui.Label)
	k.Well(r)
	return r.Inset(8)
}

func (j *joinScreen) listGames(k *ui.Kit, r ui.Rect) {
	r = section(k, r, "ON YOUR NETWORK, AND RECENT")
	games := j.finder.Games()
	recent := slices.DeleteFunc(slices.Clone(j.store.Settings.Recent), func(address string) bool {
		return slices.ContainsFunc(games, func(g net.Found) bool { return g.Address == address })
	})
	searching := r.CutBottom(26)
	k.Spinner(searching.X+16, searching.CenterY())
	k.Text("Looking for games on your network…", searching.X+38, searching.CenterY(), ui.Small)
	k.List(r, &j.games, len(games)+len(recent), 58, func(i int, row ui.Rect) {
		entry := listing{detail: "Joined before"}
		if i < len(games) {
			g := games[i]
			entry = listing{id: g.Address, name: g.Name, corner: words.Ping(g.Ping), locked: g.Password,
				detail: details(words.Count(g.Players, "player"), j.missionName(g.Mission), g.Address)}
		} else {
			entry.id, entry.name = recent[i-len(games)], recent[i-len(games)]
		}
		if entry.show(k, row).Chosen {
			j.join(destination{address: entry.id})
		}
	})
}

func (j *joinScreen) listRooms(k *ui.Kit, r ui.Rect, typed string) {
	r = section(k, r, "AT THIS ADDRESS")
	status := j.lookUp.answer
	switch {
	case typed == "":
		k.Paragraph("Type an address to see who is there.", r.Inset(8), ui.Small)
		return
	case status == nil:
		k.Spinner(r.X+20, r.Y+20)
		return
	case status.err != nil:
		k.Paragraph(sentence(status.err), r.Inset(8), ui.Small)
		return
	}
	k.Text(status.Name, r.X+8, r.CutTop(24).CenterY()+2, ui.Body.Bolder().In(ui.Gold).Within(r.W-16))
	k.Text(cmp.Or(status.Description, words.Count(len(status.Rooms), "room")), r.X+8, r.CutTop(16).CenterY()-3, ui.Small.Within(r.W-16))
	var newRoom ui.Rect
	if status.Dedicated {
		newRoom = r.CutBottom(ui.RowHeight)
	}
	k.List(r, &j.rooms, len(status.Rooms), 58, func(i int, row ui.Rect) {
		room := status.Rooms[i]
		entry := listing{id: "room " + room.Name, name: "Room " + room.Name, corner: phaseNames[room.Phase], locked: status.Password,
			detail: details(words.Count(len(room.Players), "player"), j.missionName(room.Mission))}
		if !status.Dedicated {
			entry.name = status.Name
		}
		if entry.show(k, row).Chosen {
			j.join(destination{address: typed, room: room.Name})
		}
	})
	if status.Dedicated && k.Field(newRoom, "New room", &j.room) {
		j.join(destination{address: typed, room: net.CleanText(j.room.Text, roomNameLength)})
	}
}

var phaseNames = map[string]string{"lobby": "In the lobby", "playing": "Flying", "results": "Debriefing"}

func details(parts ...string) string {
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), " · ")
}

// missionName returns the name of a built-in mission, or else the id itself.
func (a *app) missionName(id string) string {
	for _, m := range a.rules.Missions() {
		if m.ID == id {
			return m.Name
		}
	}
	return id
}

// listing is a row that stands for a game or a room.
type listing struct {
	id, name, detail, corner string
	locked                   bool
}

func (l listing) show(k *ui.Kit, r ui.Rect) ui.State {
	state := k.Area(r, "game "+l.id)
	k.Plate(r, state)
	width := k.Text(l.name, r.X+16, r.Y+19, ui.Body.Bolder().Within(r.W-160))
	if l.locked {
		k.Icon(ui.Lock, r.X+width+32, r.Y+18, 15, ui.Gold)
	}
	k.Text(l.corner, r.Right()-16, r.Y+19, ui.Small.In(ui.Sky).Aligned(ui.Right).Within(100))
	k.Text(l.detail, r.X+16, r.Y+41, ui.Small.Within(r.W-32))
	return state
}
