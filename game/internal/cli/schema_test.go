package cli

import (
	"encoding/json"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestSchemaPrintsNothingButTheSchema(t *testing.T) {
	status, stdout, stderr := run(t, "schema")
	assert.Zero(t, status)
	assert.Empty(t, stderr)
	var schema struct{ Properties map[string]json.RawMessage }
	require.NoError(t, json.Unmarshal([]byte(stdout), &schema))
	assert.Contains(t, schema.Properties, "wave")
}
