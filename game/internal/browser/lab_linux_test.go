package browser

import (
	"flag"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"wingmates/game/internal/services"
	"wingmates/game/internal/site"
)

// The lab is two machines on one cable, with no way out. The players share the first, and ntfy and coturn the second.
const (
	meetingURL = "http://" + servicesIP
	stunURL    = "stun:" + servicesIP + ":3478"

	labCable = `
		ip link set lo up
		ip netns add services
		ip link add lan type veth peer name lan netns services
		ip address add 198.51.100.2/24 dev lan
		ip link set lan up
		ip -n services address add ` + servicesIP + `/24 dev lan
		ip -n services link set lan up
		ip -n services link set lo up
		ip route add default via ` + servicesIP

	// labVariable tells the test's second process where the first has built the program and the site.
	labVariable = "WINGMATES_LAB"
)

// lab is a network of a test's own, where the static site is served.
type lab struct {
	t       *testing.T
	program string
	link    string // of the site
}

// inLab runs a top-level test again in new namespaces, and calls body there. All that body starts ends with it.
func inLab(t *testing.T, body func(*lab)) {
	// Being process 1 is proof of the new namespaces, which a stray variable is not.
	if built := os.Getenv(labVariable); built != "" && os.Getpid() == 1 {
		body(openLab(t, built))
		return
	}
	for _, tool := range []string{"ip", "ntfy", "turnserver"} {
		_, err := exec.LookPath(tool)
		need(t, tool, err == nil)
	}
	need(t, "root, to make namespaces", os.Geteuid() == 0)
	buildSite(openRoom(t))

	child := exec.CommandContext(t.Context(), "/proc/self/exe", "-test.run=^"+t.Name()+"$", "-test.v", "-pictures="+*pictures,
		"-test.timeout="+flag.Lookup("test.timeout").Value.String())
	child.Env = append(os.Environ(), labVariable+"="+server.folder)
	child.Stdout, child.Stderr = t.Output(), t.Output()
	child.SysProcAttr = &syscall.SysProcAttr{
		Cloneflags: syscall.CLONE_NEWNET | syscall.CLONE_NEWPID, Unshareflags: syscall.CLONE_NEWNS, Pdeathsig: syscall.SIGKILL,
	}
	require.NoError(t, child.Run())
}

// buildSite takes the program from the shared server, which has compiled it already.
func buildSite(n *native) {
	request, err := http.NewRequestWithContext(n.t.Context(), http.MethodGet, "http://"+n.address+"/wingmates.wasm", nil)
	require.NoError(n.t, err)
	request.Header.Set("Accept-Encoding", "gzip") // so it is left packed
	reply, err := http.DefaultClient.Do(request)
	require.NoError(n.t, err)
	defer reply.Body.Close()
	packed, err := io.ReadAll(reply.Body)
	require.NoError(n.t, err)
	require.NoError(n.t, site.Site{
		Page: os.DirFS(checkout + "/assets/web"), Program: packed, Glue: n.get("/wasm_exec.js"),
		Services: services.Services{Meetings: []string{meetingURL}, ICE: []string{stunURL}},
	}.Write(filepath.Join(server.folder, "site")))
}

func openLab(t *testing.T, built string) *lab {
	require.NoError(t, syscall.Mount("tmpfs", "/run", "tmpfs", 0, ""))
	require.NoError(t, syscall.Mount("proc", "/proc", "proc", 0, ""))
	output, err := exec.Command("sh", "-ec", labCable).CombinedOutput()
	require.NoError(t, err, "%s", output)

	l := &lab{t: t, program: filepath.Join(built, "wingmates")}
	l.start("ip", strings.Fields("netns exec services ntfy serve --listen-http :80")...)
	l.start("ip", strings.Fields("netns exec services turnserver -n --stun-only --no-tls --no-dtls --no-cli --log-file=stdout "+
		"--pidfile=/run/turn.pid --db=/run/turn.db --listening-ip="+servicesIP)...)
	for _, port := range []string{"80", "3478"} {
		waitFor(t, "port "+port, func() bool {
			conn, err := net.DialTimeout("tcp", net.JoinHostPort(servicesIP, port), time.Second)
			return err == nil && conn.Close() == nil
		})
	}

	// As plain a host as there is: it sets no Content-Encoding.
	files := httptest.NewServer(http.StripPrefix(subPath, http.FileServer(http.Dir(filepath.Join(built, "site")))))
	t.Cleanup(files.Close)
	l.link = insecure(files.URL) + subPath + "/"
	return l
}

// start runs a program until the test ends, and shows its output if that fails.
func (l *lab) start(program string, arguments ...string) {
	var output strings.Builder
	command := exec.CommandContext(l.t.Context(), program, arguments...)
	command.Stdout, command.Stderr, command.WaitDelay = &output, &output, time.Second
	require.NoError(l.t, command.Start())
	l.t.Cleanup(func() {
		_ = command.Wait() // it is killed
		if l.t.Failed() {
			l.t.Log(fmt.Sprintln(arguments) + output.String())
		}
	})
}
