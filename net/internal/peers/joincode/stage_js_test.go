package joincode

import (
	"syscall/js"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestPageStretchesAlikeWithAndWithoutTheBrowsersHelp(t *testing.T) {
	crypto, password := js.Global().Get("crypto"), []byte(example)
	helped, err := stretchWith(crypto.Get("subtle"), password)
	require.NoError(t, err)

	hidden := js.Global().Get("Object").New()
	hidden.Set("configurable", true)
	js.Global().Get("Object").Call("defineProperty", crypto, "subtle", hidden)
	defer crypto.Delete("subtle")
	require.False(t, crypto.Get("subtle").Truthy())
	assert.Equal(t, helped, stage(password))
}
