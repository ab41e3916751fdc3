package joincode

import (
	"crypto/hkdf"
	"crypto/pbkdf2"
	"crypto/sha256"
	"encoding/hex"
	"sync"
)

// The derivation is slow so that a meeting point cannot try all codes against a topic. It comes in
// stages so that a browser can draw between them. None of this may change, or two versions would
// not meet to name each other.
const (
	salt           = "wingmates join code"
	stages         = 8
	roundsPerStage = 8192
)

// Secret is what those who hold a code share.
type Secret struct {
	Topic string // where they meet; the meeting point sees this
	Key   [32]byte
}

// last spares a member the work each time that it calls another in the midst of a battle.
var last struct {
	sync.Mutex
	code   Code
	secret Secret
}

// Secret derives the topic and the key. The first call for a code is slow, and must not be made
// from a browser's callback.
func (c Code) Secret() Secret {
	last.Lock()
	defer last.Unlock()
	if last.code != c || last.secret.Topic == "" {
		last.code, last.secret = c, c.derive()
	}
	return last.secret
}

// derive ignores errors, which are only for other key lengths. So does stretch.
func (c Code) derive() Secret {
	stretched := c.characters[:]
	for range stages {
		stretched = stage(stretched)
	}
	topic, _ := hkdf.Expand(sha256.New, stretched, "topic", 16)
	key, _ := hkdf.Expand(sha256.New, stretched, "key", 32)
	return Secret{Topic: hex.EncodeToString(topic), Key: [32]byte(key)}
}

func stretch(password []byte) []byte {
	key, _ := pbkdf2.Key(sha256.New, string(password), []byte(salt), roundsPerStage, sha256.Size)
	return key
}
