package ending

// A scene is a place that the team passes on the way home, and somebody's farewell over it.
type scene struct {
	over     string // a mission's id
	who, say string
	fate     string // what became of them
}

const rival = "herald" // he flies with the team until he has said goodbye

var scenes = [...]scene{
	{
		over: "glass-desert", who: "regent", say: "Is that the sun? It is not on the schedule. ...It is rather warm.",
		fate: "They found the mask in the dunes, full of rainwater. Larks come from miles round to drink.",
	},
	{
		over: "high-gates", who: rival, say: "I leave you here. We must settle who is the better pilot one day. No hurry.",
		fate: "Vane flies the mail over the High Gates, in all weathers. He has never been late, and mentions it.",
	},
	{
		over: "harvest-run", who: "sparks", say: "Nothing on the scope. Nothing at all! I keep checking that it's plugged in.",
		fate: "Sparks reads the forecast on Radio Aster. It is often wrong, and nobody minds a bit.",
	},
	{
		over: "green-delta", who: "doctor", say: "The Mercy has two hundred empty beds this morning. It is the best work I ever saw.",
		fate: "Doctor Amadi moored her in the delta for good. He treats both sides, and never asks which was which.",
	},
	{
		over: "rust-canyon", who: "chief", say: "Look at the state of those wings. ...No. Leave the scratches. You earned them.",
		fate: "Chief Bruna beat the armoured train into ploughs. They are guaranteed for ninety years.",
	},
	{
		over: "dawn-patrol", who: "captain", say: "I have not sat down since Port Aster. I am proud of you, Wingmates. Now come home.",
		fate: "Captain Marlowe was offered an admiral's desk. She asked for a week's leave, and slept.",
	},
}

const (
	title   = "THE FIRST CLEAR MORNING"
	opening = "The engine stops. The clouds forget what they were told, and drift apart."

	// The last word depends on whether the hidden boss was beaten.
	lastWordClear  = "Three brass songbirds have moved into the Halcyon's mast. They sing whatever the weather."
	lastWordUneasy = "Yet on still nights Sparks hears birdsong, very high up. Something is waiting there."
	hiddenBossGoal = 2 // among the last mission's objectives
)
