package server

import (
	"crypto/hmac"
	"maps"
	"net/netip"
	"strings"
	"time"

	"golang.org/x/time/rate"

	"wingmates/net/internal/protocol/wire"
)

// maxGuessers bounds the addresses whose wrong passwords are remembered.
const maxGuessers = 4096

// lock checks the password. Without one its salt is nil.
type lock struct {
	salt, key []byte
	guesses   map[netip.Prefix]*rate.Limiter
}

func newLock(password string) lock {
	if strings.TrimSpace(password) == "" {
		return lock{}
	}
	salt := wire.NewNonce()
	return lock{salt: salt, key: wire.PasswordKey(password, salt), guesses: map[netip.Prefix]*rate.Limiter{}}
}

func (l *lock) locked() bool { return l.salt != nil }

// try returns nil for a right answer. From an address that has guessed too often it does not
// look at the answer at all, or the refusal would tell a right guess from a wrong one.
func (l *lock) try(challenge *wire.Challenge, proof []byte, from netip.Prefix, now time.Time) *wire.Farewell {
	maps.DeleteFunc(l.guesses, func(_ netip.Prefix, g *rate.Limiter) bool { return g.TokensAt(now) >= guessBurst })
	guesses, known := l.guesses[from]
	if known && guesses.TokensAt(now) < 1 || !known && len(l.guesses) >= maxGuessers {
		return &wire.Farewell{Reason: wire.OverLimit, Text: "There have been too many wrong passwords from your address; wait a few seconds."}
	}
	if hmac.Equal(proof, challenge.PasswordProof(l.key)) {
		return nil
	}
	if !known {
		guesses = rate.NewLimiter(rate.Every(guessEvery), guessBurst)
		l.guesses[from] = guesses
	}
	guesses.AllowN(now, 1)
	return wire.ErrWrongPassword
}
