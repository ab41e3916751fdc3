package net_test

import (
	"bufio"
	"crypto/ed25519"
	"crypto/rand"
	"crypto/x509"
	"encoding/json"
	"encoding/pem"
	"fmt"
	"io"
	"maps"
	stdnet "net"
	"net/http"
	"net/netip"
	"net/url"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/coder/websocket"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"wingmates/net"
	"wingmates/net/internal/transport/netlab"
)

// The guests reach nginx at an address that is also their own, and the servers see it come from another.
const guestIP, nginxIP, front = "10.0.0.2", "10.0.0.1", "https://" + guestIP + "/"

// fleet is the servers that the manual lists, behind the nginx that it configures.
type fleet struct {
	*testing.T
	servers map[string]*net.Server // by address, which is also a server's name
	players []*player
}

func TestNginxAsInTheManualKeepsEachRoomOnOneMachineThroughADrain(t *testing.T) {
	manual, err := os.ReadFile("../docs/hosting.md") // before /tmp is replaced, where the checkout may be
	require.NoError(t, err)
	netlab.Run(t, []string{"nginx"}, func() {
		f := startFleet(t, string(regexp.MustCompile("(?s)```nginx\n(upstream .*?)```").FindSubmatch(manual)[1]))

		t.Log("every spelling of a room leads to one server, and datagrams go straight there")
		anna := f.join(front, "Große Crew")
		f.join(front+"?room=GROSSE+%20crew", "")
		f.join(front+"?room=elsewhere", "Ｇroße\u200d crew")
		home := f.homeOf("Große Crew", 3)
		assert.Equal(t, home, f.pageSees("grosse crew").Name)
		f.await("datagrams", func() bool { return anna.Stats().Transport == net.WebRTC })
		f.join(front, "")
		f.join(front, "MAIN")
		assert.Equal(t, f.homeOf("main", 2), f.pageSees("").Name)

		// Of two names that would go to that server, one is opened before the drain and one during it.
		var names []string
		for i := 0; len(names) < 2; i++ {
			require.Less(t, i, 100)
			if name := fmt.Sprint("room ", i); f.pageSees(name).Name == home {
				names = append(names, name)
			}
		}
		waiting, late := names[0], names[1]
		f.join(front, waiting)
		f.join(front, waiting)
		require.Equal(t, home, f.homeOf(waiting, 2))
		for _, p := range f.players[:3] {
			p.SetReady(true)
		}
		anna.Launch()
		f.await("the match", func() bool { return anna.Room().Phase == net.Playing })

		t.Log("a draining server keeps its match, and its lobbies and new rooms go elsewhere")
		drained := f.servers[home].Drain()
		assert.True(t, f.status(home).Draining)
		assert.Contains(t, f.get("http://"+home+"/metrics"), "\nwingmates_draining 1\n")
		f.await("the lobby to move", func() bool {
			at := f.homesOf(waiting)
			return len(at) == 1 && at[home] == 0 && slices.Contains(slices.Collect(maps.Values(at)), 2)
		})
		f.join(front, "grosse crew")
		assert.Equal(t, home, f.homeOf("Große Crew", 4))
		f.join(front, late)
		refuge := f.homeOf(late, 1)
		assert.NotEqual(t, home, refuge)
		anna.ToLobby()
		f.await("the last room to close", func() bool { return isClosed(drained) })
		f.servers[home].Close()
		delete(f.servers, home)
		f.join(front, late)
		assert.Equal(t, refuge, f.homeOf(late, 2))

		t.Log("a room stays where it is when the server comes back")
		log := f.serve(home)
		f.join(front, late)
		assert.Equal(t, refuge, f.homeOf(late, 3))
		assert.Equal(t, refuge, f.pageSees(late).Name)

		t.Log("a server learns a guest's address from nginx")
		assert.Contains(t, f.refusalIn(log), "address="+guestIP+":")
	})
}

func startFleet(t *testing.T, config string) *fleet {
	f := &fleet{T: t, servers: map[string]*net.Server{}}
	netlab.Shell(t, "ip link add lan type veth peer name far; ip link set lan up; ip link set far up; "+
		"ip address add "+nginxIP+"/24 dev lan; ip address add "+guestIP+"/24 dev lan; ip route replace local "+guestIP+" dev lan src "+guestIP)
	for _, listed := range regexp.MustCompile(`server (([\d.]+):\d+)`).FindAllStringSubmatch(config, -1) {
		netlab.Shell(t, fmt.Sprintf("ip address add %[1]s/24 dev lan; ip route replace local %[1]s dev lan src %s", listed[2], nginxIP))
		f.serve(listed[1])
	}
	require.Len(t, f.servers, 3)
	installCertificate(t)
	paths := ""
	for _, kind := range []string{"client_body", "proxy", "fastcgi", "uwsgi", "scgi"} {
		paths += kind + "_temp_path /tmp;"
	}
	netlab.Start(t, "nginx -e stderr -c "+netlab.Write(t, "daemon off; master_process off; pid /tmp/pid; events {} http { access_log off;"+paths+config+"}"))
	f.await("nginx", func() bool {
		_, err := net.Inspect(t.Context(), front)
		return err == nil
	})
	return f
}

// installCertificate puts one where the manual has it, in this namespace's own /etc/ssl, and trusts it.
func installCertificate(t *testing.T) {
	const folder = "/etc/ssl/wingmates/"
	netlab.Shell(t, "mount -t tmpfs tmpfs /etc/ssl; mkdir "+folder)
	public, private, err := ed25519.GenerateKey(nil)
	require.NoError(t, err)
	template := &x509.Certificate{NotAfter: time.Now().Add(time.Hour), IPAddresses: []stdnet.IP{stdnet.ParseIP(guestIP)}}
	certificate, err := x509.CreateCertificate(rand.Reader, template, template, public, private)
	require.NoError(t, err)
	key, err := x509.MarshalPKCS8PrivateKey(private)
	require.NoError(t, err)
	require.NoError(t, os.WriteFile(folder+"fullchain.pem", pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: certificate}), 0o600))
	require.NoError(t, os.WriteFile(folder+"privkey.pem", pem.EncodeToMemory(&pem.Block{Type: "PRIVATE KEY", Bytes: key}), 0o600))
	t.Setenv("SSL_CERT_FILE", folder+"fullchain.pem")
	t.Setenv("NO_PROXY", "*")
}

// serve starts a server, and returns its log.
func (f *fleet) serve(address string) io.Reader {
	logged, log := loggedTo(f.T)
	config := inLobby()
	config.Name, config.Listen, config.PublicUDP = address, address, address
	config.Proxy, config.Metrics, config.Log = netip.MustParseAddr(nginxIP), true, logged.Log
	server, err := net.Serve(net.Config{Rules: rules()}, config)
	require.NoError(f, err)
	server.Start()
	f.servers[address] = server
	return log
}

func (f *fleet) await(what string, holds func() bool) {
	f.Helper()
	await(f.T, what, holds, f.players...)
}

func (f *fleet) join(link, room string) *player {
	f.Helper()
	session, err := net.Join(net.Config{Rules: rules(), Room: room}, link)
	require.NoError(f, err)
	p := &player{Session: session}
	f.players = append(f.players, p)
	f.await("a seat", func() bool { return p.State() == net.Connected })
	return p
}

func (f *fleet) get(link string) string {
	reply, err := http.Get(link)
	require.NoError(f, err)
	defer reply.Body.Close()
	body, err := io.ReadAll(reply.Body)
	require.NoError(f, err)
	require.Equal(f, http.StatusOK, reply.StatusCode, "%s", body)
	return string(body)
}

// pageSees asks for the status as a room's page does.
func (f *fleet) pageSees(room string) (status net.Status) {
	require.NoError(f, json.Unmarshal([]byte(f.get(front+"status?room="+url.QueryEscape(room))), &status))
	return status
}

func (f *fleet) status(address string) net.Status {
	status, err := net.Inspect(f.Context(), address)
	require.NoError(f, err)
	return status
}

// homesOf counts the players in the rooms of a name, by server.
func (f *fleet) homesOf(name string) map[string]int {
	homes := map[string]int{}
	for address := range f.servers {
		for _, room := range f.status(address).Rooms {
			if room.Name == name {
				homes[address] = len(room.Players)
			}
		}
	}
	return homes
}

// homeOf returns the one server that has a room, which must have so many players.
func (f *fleet) homeOf(name string, players int) string {
	f.Helper()
	homes := f.homesOf(name)
	require.Equal(f, []int{players}, slices.Collect(maps.Values(homes)), "%v", homes)
	return slices.Collect(maps.Keys(homes))[0]
}

// refusalIn has a guest refused by each server in turn, since it names no room, and returns the line in one's log.
func (f *fleet) refusalIn(log io.Reader) string {
	for range 2 * len(f.servers) {
		conn, _, err := websocket.Dial(f.Context(), front+"ws", nil) //nolint:bodyclose // the library closes it
		require.NoError(f, err)
		f.Cleanup(func() { _ = conn.CloseNow() })
		require.NoError(f, conn.Write(f.Context(), websocket.MessageBinary, []byte("\x01a message, but no Hello")))
	}
	lines := bufio.NewScanner(log)
	for !strings.Contains(lines.Text(), "refused") {
		require.True(f, lines.Scan())
	}
	return lines.Text()
}
