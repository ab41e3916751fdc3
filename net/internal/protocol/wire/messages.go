package wire

import "wingmates/world"

// What a client sends on the reliable stream.
type (
	// Join follows Hello, and asks for a seat or to watch.
	Join struct {
		Room     string `json:"room"`
		Nick     string `json:"nick"`
		Key      Key    `json:"key"`
		Identity string `json:"identity"`
		Bot      bool   `json:"bot"`
		Wish     Wish   `json:"wish"`
		Game     string `json:"game,omitempty"`    // join only if this is the game
		ByCode   bool   `json:"by_code,omitempty"` // the player gave a code, and no address
		Watch    bool   `json:"watch,omitempty"`
	}

	// Call may come before Join, any number of times. It asks a member whether it hosts the game.
	Call struct {
		Game  string `json:"game"`
		Nonce []byte `json:"nonce"`
	}

	// Proof answers a Challenge.
	Proof struct {
		Proof    []byte `json:"proof"`
		Handover int    `json:"handover,omitempty"` // this many bytes of HandoverParts follow
	}

	// HandoverPart is the next bytes of a Handover.
	HandoverPart struct {
		Data []byte
	}

	// Sit takes a seat, changes its wish, or brings it back.
	Sit struct {
		Index int  `json:"index"`
		Wish  Wish `json:"wish"`
	}

	// Stand leaves a seat.
	Stand struct {
		Index int `json:"index"`
	}

	// Ready says whether the member is ready to launch.
	Ready struct {
		Ready bool `json:"ready"`
	}

	// Say is a line of chat.
	Say struct {
		Text string `json:"text"`
	}

	// Vote names a mission to fly next.
	Vote struct {
		Mission string `json:"mission"`
	}

	// Pick takes one of the refits on offer to a seat.
	Pick struct {
		Index int         `json:"index"`
		Refit world.Refit `json:"refit"`
	}

	// Order is a command of the leader's.
	Order struct {
		Verb Verb `json:"verb"`
	}

	// Kick is the leader's removal of a member.
	Kick struct {
		Member MemberID `json:"member"`
		Text   string   `json:"text"`
		Ban    bool     `json:"ban"`
	}

	// WantWorld asks for a Snapshot.
	WantWorld struct{}

	// WantMission asks for the MissionFile of the match.
	WantMission struct{}

	// StandBy says that the member could take over from the host. With port 0 it is reached by code alone.
	StandBy struct {
		Port uint16 `json:"port"`
	}

	// Reached says that an heir has answered the member's Call.
	Reached struct {
		Member MemberID `json:"member"`
	}

	// Goodbye gives up the member's seats.
	Goodbye struct{}
)

// Verb is what an Order says.
type Verb string

// The verbs.
const (
	Launch   Verb = "launch"
	Next     Verb = "next"
	Retry    Verb = "retry"
	FromBoss Verb = "from-boss"
	ToLobby  Verb = "lobby"
	Freeze   Verb = "pause"
	Resume   Verb = "unpause"
	NewCode  Verb = "new-code"

	AllowWatchers  Verb = "watching-on"
	RefuseWatchers Verb = "watching-off"
)

// What a server sends on the reliable stream, besides Room, Snapshot and MissionFile.
type (
	// Challenge asks a joiner to prove the password, when it has a Salt, or else the token.
	Challenge struct {
		Nonce []byte `json:"nonce"`
		Salt  []byte `json:"salt,omitempty"`
		Host  Key    `json:"host"` // zero on a dedicated server
	}

	// Answer is what a member says of itself to a Call.
	Answer struct {
		Signature []byte `json:"signature"`
		Hosting   bool   `json:"hosting"`
		Present   int    `json:"present,omitempty"`  // if it hosts: see Room.Present
		Unranked  bool   `json:"unranked,omitempty"` // if it hosts: see Succession.Unranked
		Host      Peer   `json:"host,omitzero"`      // if it does not: whose guest it was last
	}

	// Welcome grants the seat.
	Welcome struct {
		Member MemberID `json:"member"`
	}

	// Notice is a banner or a line of chat.
	Notice struct {
		Kind NoticeKind `json:"kind"`
		From MemberID   `json:"from"`
		Nick string     `json:"nick"`
		Text string     `json:"text"`
	}

	// Farewell is the server's last word on a link.
	Farewell struct {
		Reason Reason `json:"reason"`
		Text   string `json:"text"`
		Host   Peer   `json:"host,omitzero"` // who has the game, if that is known

		CanWatch bool `json:"can_watch,omitempty"` // with Full: there is room to watch
	}
)

// NoticeKind says how a Notice is shown.
type NoticeKind uint8

// The kinds of notice.
const (
	Banner NoticeKind = iota
	Chat
	noticeKindCount
)

// Reason says why a player is not, or no longer, in a game.
type Reason string

// The reasons. A client finds the first five by itself.
const (
	NoAnswer      Reason = "no-answer"
	WrongVersion  Reason = "wrong-version"
	NeedPassword  Reason = "need-password"
	NoDirectWay   Reason = "no-direct-way"
	NoMeeting     Reason = "no-meeting"
	WrongPassword Reason = "wrong-password"
	Full          Reason = "full"
	OverLimit     Reason = "over-limit"
	Kicked        Reason = "kicked"
	Banned        Reason = "banned"
	Replaced      Reason = "replaced"    // the seat's token was used on another link
	HostLeft      Reason = "host-left"   // or the server is shutting down
	Moved         Reason = "moved"       // the game is with Host
	StandingBy    Reason = "standing-by" // a member that does not host
	Gone          Reason = "gone"        // the game or the seat is not here
	Draining      Reason = "draining"    // the server opens no more rooms, and closes those that are between matches
	NoPilots      Reason = "no-pilots"   // to a watcher: nobody has a seat
	NoWatchers    Reason = "no-watchers" // watching is off
	Failed        Reason = "failed"
)

// Snapshot is the whole world at one tick.
type Snapshot struct {
	Epoch   uint32
	Inputs  Inputs // of the frame that led to it, which the next Delta builds on
	Mission string // the id of a built-in mission, or the content hash of another
	Recent  []byte // an excerpt: the end of the recording
	World   []byte
}

// MissionFile is the source of a mission that is not built in.
type MissionFile struct {
	Source []byte
}

// Choose is the leader's pick of mission, mode, difficulty and rotation.
type Choose Choice
