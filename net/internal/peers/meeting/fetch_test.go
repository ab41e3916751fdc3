//go:build !js

package meeting

import (
	"net/http"
	"net/http/httptest"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestPointCannotSendUsElsewhere(t *testing.T) {
	server := httptest.NewServer(http.RedirectHandler("/elsewhere", http.StatusTemporaryRedirect))
	defer server.Close()
	status, body, err := fetch(t.Context(), "POST", server.URL, "hello")
	require.NoError(t, err)
	defer body.Close()
	assert.Equal(t, http.StatusTemporaryRedirect, status)
}
