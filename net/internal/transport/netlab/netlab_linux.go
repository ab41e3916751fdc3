// Package netlab lets a test build a small network of its own out of Linux namespaces, so that
// multicast and requests to routers never reach a real one.
package netlab

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"github.com/stretchr/testify/require"
)

const insideVariable = "WINGMATES_NETLAB"

// Run runs a top-level test again in a process with its own network, mounts and process ids, and
// calls body there. That network holds only loopback, and all that body starts ends with it. The
// test is skipped without root or one of the tools, except in CI, where it fails.
func Run(t *testing.T, tools []string, body func()) {
	t.Helper()
	// Being process 1 is proof of the new namespaces, which a stray variable is not.
	if os.Getenv(insideVariable) == t.Name() && os.Getpid() == 1 {
		for _, private := range []string{"/run", "/tmp"} {
			require.NoError(t, syscall.Mount("tmpfs", private, "tmpfs", 0, ""))
		}
		require.NoError(t, syscall.Mount("proc", "/proc", "proc", 0, ""))
		Shell(t, "ip link set lo up")
		body()
		return
	}
	for _, tool := range append(tools, "ip") {
		if _, err := exec.LookPath(tool); err != nil {
			unavailable(t, "needs "+tool)
		}
	}
	t.Parallel()
	var output strings.Builder
	child := exec.CommandContext(t.Context(), "/proc/self/exe", "-test.run=^"+t.Name()+"$", "-test.timeout=3m")
	child.Env = append(os.Environ(), insideVariable+"="+t.Name(), "TMPDIR=/tmp", "GOTMPDIR=")
	child.Stdout, child.Stderr = &output, &output
	child.SysProcAttr = &syscall.SysProcAttr{Cloneflags: syscall.CLONE_NEWNET | syscall.CLONE_NEWPID, Unshareflags: syscall.CLONE_NEWNS}
	if err := child.Start(); err != nil {
		unavailable(t, "needs root, to make namespaces: "+err.Error())
	}
	require.NoError(t, child.Wait(), output.String())
}

func unavailable(t *testing.T, reason string) {
	t.Helper()
	if os.Getenv("WINGMATES_CI") == "1" {
		t.Fatal(reason)
	}
	t.Skip(reason)
}

// Shell runs a script that must succeed, and returns its output.
func Shell(t *testing.T, script string) string {
	t.Helper()
	output, err := exec.CommandContext(t.Context(), "sh", "-ec", script).CombinedOutput()
	require.NoError(t, err, "%s\n%s", script, output)
	return string(output)
}

// Start runs a command in the background. Its output is shown if the test fails.
func Start(t *testing.T, command string) {
	t.Helper()
	log, err := os.Create(filepath.Join(t.TempDir(), "log"))
	require.NoError(t, err)
	daemon := exec.CommandContext(t.Context(), "sh", "-c", "exec "+command)
	daemon.Stdout, daemon.Stderr = log, log
	require.NoError(t, daemon.Start())
	t.Cleanup(func() {
		_, _ = daemon.Wait(), log.Close()
		if output, err := os.ReadFile(log.Name()); err == nil && t.Failed() {
			t.Logf("%s:\n%s", command, output)
		}
	})
}

// Neighbour adds a machine, reached by `ip netns exec NAME`, on a cable of its own. On the network
// that starts with the three numbers given, it has address 1 on its card "lan", and we have 2.
func Neighbour(t *testing.T, name, network string) {
	t.Helper()
	Shell(t, strings.NewReplacer("NAME", name, "NET", network).Replace(`
		ip netns add NAME
		ip link add to-NAME type veth peer name lan netns NAME
		ip address add NET.2/24 dev to-NAME
		ip link set to-NAME up
		ip -n NAME address add NET.1/24 dev lan
		ip -n NAME link set lan up
		ip -n NAME link set lo up
		for try in $(seq 100); do ip link show to-NAME | grep -q 'state UP' && break; sleep 0.1; done`))
}

// Write puts text into a new file and returns its name.
func Write(t *testing.T, text string) string {
	t.Helper()
	name := filepath.Join(t.TempDir(), "file")
	require.NoError(t, os.WriteFile(name, []byte(text), 0o644))
	return name
}
