package joincode

import (
	"encoding/hex"
	"encoding/json"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// example is the code in docs/protocol.md.
const example = "K7Q0-1MXD-94TJ"

func TestNewCodesDifferAndUseTheWholeAlphabet(t *testing.T) {
	random, seen, used := rand.NewChaCha8([32]byte{}), map[Code]bool{}, map[rune]int{}
	for range 2900 {
		code := New(random)
		require.Regexp(t, `^\w{4}-\w{4}-\w{4}$`, code.String())
		parsed, err := Parse(code.String())
		require.NoError(t, err)
		require.Equal(t, code, parsed)
		seen[code] = true
		for _, r := range string(code.characters[:]) {
			used[r]++
		}
	}
	assert.Len(t, seen, 2900)
	for _, r := range alphabet {
		assert.InDelta(t, 1200, used[r], 170, string(r))
	}
}

func TestCodesAreReadAsPeopleTypeThem(t *testing.T) {
	for _, text := range []string{
		"K7Q0-1MXD-94TJ", "k7q01mxd94tj", " K7Q0 1MXD 94TJ\n", "K7 Q0 1M XD 94 TJ", "K7Q0 - 1MXD - 94TJ", "K7Q0_1MXD_94TJ",
		"K7QO-IMXD-94TJ", "k7qo-lmxd-94tj", "К7Q0-1МХD-94ТJ",
		"K7Q0–1MXD—94TJ", "K7Q0\u20111MXD\u221294TJ", "K7Q0\u00a01MXD\u202f94TJ", "\ufeffK7Q0\u200b-1MXD\u00ad-94TJ\u200e",
		"Ｋ７Ｑ０－１ＭＸＤー９４ＴJ", "ｋ７ｑ０\u3000１ｍｘｄ\u3000９４ｔj",
		`"K7Q0-1MXD-94TJ"`, "“K7Q0-1MXD-94TJ”", "`k7q0 1mxd 94tj`", "**K7Q0-1MXD-94TJ**.", "#K7Q0-1MXD-94TJ",
		"https://example.org/wingmates/#K7Q0-1MXD-94TJ", "example.org/#k7q01mxd94tj", "<https://example.org/?x=1#room=a&code=K7Q0-1MXD-94TJ>",
		"https://example.org/#K7Q0%201MXD%E2%80%9394TJ", "https://play-this-game.example/#K7Q0-1MXD-94TJ", "[Join](https://example.org/#K7Q0-1MXD-94TJ)",
		"Join code: K7Q0-1MXD-94TJ", "code:K7Q0-1MXD-94TJ", "(code:K7Q0-1MXD-94TJ)", "«code=K7Q0-1MXD-94TJ»", "コードはK7Q0-1MXD-94TJです",
		"Come join this game! It's at 192.168.1.2:21942, or use k7q0-1mxd-94tj.", "the code is k7q0 1mxd 94tj, see you", "use K7Q01MXD94TJ now",
		"Fly with me: https://example.org/#K7Q0-1MXD-94TJ.\nBring snacks",
	} {
		code, err := Parse(text)
		assert.NoError(t, err, text)
		assert.Equal(t, example, code.String(), text)
	}
}

func TestEverySlipAndSwapIsATypo(t *testing.T) {
	random := rand.NewChaCha8([32]byte{1})
	for range 20 {
		code := New(random)
		expectTypo := func(slipped Code) {
			if slipped != code {
				_, err := Parse(slipped.String())
				require.ErrorIs(t, err, ErrTypo, "%s for %s", slipped, code)
			}
		}
		for i := range length {
			for _, wrong := range []byte(alphabet) {
				slipped := code
				slipped.characters[i] = wrong
				expectTypo(slipped)
			}
			for j := range i {
				swapped := code
				swapped.characters[i], swapped.characters[j] = code.characters[j], code.characters[i]
				expectTypo(swapped)
			}
		}
	}
}

func TestATypoIsToldWhereverTheCodeStands(t *testing.T) {
	for _, text := range []string{
		"K7Q0-1MXD-94T", "K7Q0-1MMXD-94TJ", "K7Q0 1MD 94TJ", "7KQ01MXD94TJ", "K7Q0-1M?D-94TJ", "K7Q0-1MÖD-94TJ",
		"Join code: 7KQ0-1MXD-94TJ", "https://example.org/#7KQ0-1MXD-94TJ",
	} {
		_, err := Parse(text)
		assert.ErrorIs(t, err, ErrTypo, text)
	}
}

func TestAddressesAreNoCodes(t *testing.T) {
	for _, text := range []string{
		"", "localhost", "192.168.10.200", "192.168.100.200", "10.0.0.1:21942", "[2001:db8::1234:5]:1", "2001:0db8:1234", "fe80::1234:5678", "example.org",
		example + ".example.org", example + ":21942", "http://" + example + "/", "http://example.org/" + example, "my-game-host.lan", "game-host-1.de",
		"http://10.0.0.1:21942/#token=q83vEjRWeJCrze8SNFZ4kKvN7xI0VniQq83vEjRWeJA", "Join me at gamingserver", "come join this game at example.org",
		strings.Repeat(" ", maxText) + example,
	} {
		_, err := Parse(text)
		assert.ErrorIs(t, err, ErrNotACode, text)
		assert.False(t, Ambiguous(text), text)
	}
}

func TestOnlyBareTextCouldBeAHostName(t *testing.T) {
	for text, want := range map[string]bool{
		"gamingserver": true, " 'gamingserver' ": true, "home-game-box": true, example: true,
		"K7Q0 1MXD 94TJ": false, "https://example.org/#" + example: false, "#" + example: false, "Join code: " + example: false,
	} {
		assert.Equal(t, want, Ambiguous(text), text)
	}
}

func TestCodesSurviveJSON(t *testing.T) {
	codes := []Code{{}, New(rand.NewChaCha8([32]byte{}))}
	text, err := json.Marshal(codes)
	require.NoError(t, err)
	var back []Code
	require.NoError(t, json.Unmarshal(text, &back))
	assert.Equal(t, codes, back)
	assert.ErrorIs(t, json.Unmarshal([]byte(`["7KQ0-1MXD-94TJ"]`), &back), ErrTypo)
}

// The figures come from Python's hashlib and hmac.
func TestTheDerivationIsTheDocumentedOne(t *testing.T) {
	code, err := Parse(example)
	require.NoError(t, err)
	secret := code.Secret()
	assert.Equal(t, "17bc9da8592fe629814c5fc9f4359881", secret.Topic)
	assert.Equal(t, "03d8579e3578371218cd6e4a7ba216678909bd818ee524db7266a88b812fceff", hex.EncodeToString(secret.Key[:]))
	assert.NotEqual(t, secret, New(rand.NewChaCha8([32]byte{})).Secret())
}

func FuzzParse(f *testing.F) {
	for _, seed := range []string{example, "a: https://b/#code=" + example, "«x=k7q0 1mxd 94tj»", "gamingserver"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		Ambiguous(text)
		code, err := Parse(text)
		require.Equal(t, err != nil, code.IsZero())
		var again Code
		require.NoError(t, again.UnmarshalText([]byte(code.String())))
		require.Equal(t, code, again)
	})
}

func BenchmarkDerive(b *testing.B) {
	for b.Loop() {
		Code{}.derive()
	}
}
