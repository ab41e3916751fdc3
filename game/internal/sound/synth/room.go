package synth

const (
	echoFrames   = 1 << 15 // the longest echo, 0.74 s
	echoFeedback = 0.4
	echoLevel    = 0.6
	hallFrames   = 1 << 12
	hallFeedback = 0.4 // of the four-line mix, whose own gain is 2
	hallLevel    = 0.55
	// brightness is how much treble survives each trip round a loop.
	brightness = 0.45
	// antiDenormal keeps dying tails clear of denormal numbers, which are slow.
	antiDenormal = 1e-15
)

// hallDelays share no factors, so that their repeats never pile up into a pitch.
var hallDelays = [4]uint32{1687, 2311, 2903, 3701}

// Room is an echo that bounces between the ears, and a small hall made of four delay lines that
// feed each other. It is large: keep one and Reset it.
type Room struct {
	clock, delay uint32
	echo         [2][echoFrames]float32
	hall         [len(hallDelays)][hallFrames]float32
	echoTone     float32
	hallTone     [len(hallDelays)]float32
}

// Reset silences the room, and sets the time between echoes.
func (r *Room) Reset(echoSeconds float64) {
	*r = Room{}
	r.delay = uint32(min(echoSeconds*Rate, echoFrames-1))
}

// Render adds to out the room's answer to a block of sound.
func (r *Room) Render(out, in *Block) {
	for i := range BlockFrames {
		r.clock++
		sound := (in.L[i]+in.R[i])/2 + antiDenormal

		now, then := r.clock%echoFrames, (r.clock-r.delay)%echoFrames
		left, right := r.echo[0][then], r.echo[1][then]
		r.echoTone += (sound + right*echoFeedback - r.echoTone) * brightness
		r.echo[0][now], r.echo[1][now] = r.echoTone, left*(2*echoFeedback)

		tone := &r.hallTone
		for j, delay := range hallDelays {
			tone[j] += (r.hall[j][(r.clock-delay)%hallFrames] - tone[j]) * brightness
		}
		a, b, c, d := tone[0]+tone[1], tone[0]-tone[1], tone[2]+tone[3], tone[2]-tone[3]
		now = r.clock % hallFrames
		r.hall[0][now] = sound + (a+c)*hallFeedback
		r.hall[1][now] = sound + (b+d)*hallFeedback
		r.hall[2][now] = (a-c)*hallFeedback - sound
		r.hall[3][now] = sound + (b-d)*hallFeedback

		out.L[i] += left*echoLevel + (tone[0]+tone[2])*(hallLevel/2)
		out.R[i] += right*echoLevel + (tone[1]-tone[3])*(hallLevel/2)
	}
}
