package wire

// Message is anything on the reliable stream after Hello.
type Message interface{ kind() byte }

// A message's first byte is its kind. Clients send kinds below firstServerKind.
const firstServerKind = 64

func (*Join) kind() byte         { return 1 }
func (*Proof) kind() byte        { return 2 }
func (*Sit) kind() byte          { return 3 }
func (*Stand) kind() byte        { return 4 }
func (*Ready) kind() byte        { return 5 }
func (*Say) kind() byte          { return 6 }
func (*Vote) kind() byte         { return 7 }
func (*Choose) kind() byte       { return 8 }
func (*Order) kind() byte        { return 9 }
func (*Kick) kind() byte         { return 10 }
func (*WantWorld) kind() byte    { return 11 }
func (*WantMission) kind() byte  { return 12 }
func (*StandBy) kind() byte      { return 13 }
func (*Reached) kind() byte      { return 14 }
func (*Goodbye) kind() byte      { return 15 }
func (*Call) kind() byte         { return 16 }
func (*HandoverPart) kind() byte { return 17 }
func (*Pick) kind() byte         { return 18 }
func (*WantFrames) kind() byte   { return 19 }
func (*TakeSeat) kind() byte     { return 20 }
func (*GiveUpSeats) kind() byte  { return 21 }

func (*Challenge) kind() byte   { return 64 }
func (*Welcome) kind() byte     { return 65 }
func (*Room) kind() byte        { return 66 }
func (*Snapshot) kind() byte    { return 67 }
func (*MissionFile) kind() byte { return 68 }
func (*Notice) kind() byte      { return 69 }
func (*Farewell) kind() byte    { return 70 }
func (*Answer) kind() byte      { return 71 }
func (*Frames) kind() byte      { return 72 }
func (*Audience) kind() byte    { return 73 }

// prototypes holds one message of each kind.
var prototypes = []Message{
	&Join{}, &Proof{}, &Sit{}, &Stand{}, &Ready{}, &Say{}, &Vote{}, &Choose{}, &Order{}, &Kick{},
	&WantWorld{}, &WantMission{}, &StandBy{}, &Reached{}, &Goodbye{}, &Call{}, &HandoverPart{}, &Pick{}, &WantFrames{},
	&TakeSeat{}, &GiveUpSeats{},
	&Challenge{}, &Welcome{}, &Room{}, &Snapshot{}, &MissionFile{}, &Notice{}, &Farewell{}, &Answer{}, &Frames{}, &Audience{},
}
