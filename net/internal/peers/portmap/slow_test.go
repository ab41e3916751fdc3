//go:build !js

package portmap

import (
	"context"
	"encoding/xml"
	"fmt"
	"io"
	"maps"
	"net/http"
	"net/netip"
	"net/url"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/huin/goupnp"
	igd "github.com/huin/goupnp/dcps/internetgateway2"
	"github.com/huin/goupnp/soap"
	"github.com/stretchr/testify/assert"
)

const us, neighbour = "192.168.7.2", "192.168.7.9"

// slowRouter is spoken to through the real UPnP library, so its errors are the library's. It does
// what it was asked even if nobody waits for the answer, and its rules never run out.
type slowRouter struct {
	addTime, otherTime time.Duration

	mutex   sync.Mutex
	clients map[string]string // by protocol and port
	asked   map[string]bool   // ports
}

func newSlowRouter(addTime, otherTime time.Duration) *slowRouter {
	return &slowRouter{addTime: addTime, otherTime: otherTime, clients: map[string]string{}, asked: map[string]bool{}}
}

func (r *slowRouter) find(context.Context) []router {
	client := soap.NewSOAPClient(url.URL{Scheme: "http", Host: "router.test"})
	client.HTTPClient.Transport = r
	return []router{upnpRouter{&igd.WANIPConnection1{ServiceClient: goupnp.ServiceClient{SOAPClient: client}}, netip.MustParseAddr(us)}}
}

type action struct {
	XMLName                                         xml.Name
	NewProtocol, NewExternalPort, NewInternalClient string
}

func (r *slowRouter) RoundTrip(request *http.Request) (*http.Response, error) {
	var envelope struct {
		Body struct {
			Action action `xml:",any"`
		}
	}
	if err := xml.NewDecoder(request.Body).Decode(&envelope); err != nil {
		return nil, err
	}
	answer := make(chan string, 1)
	go func() { answer <- r.perform(envelope.Body.Action) }()
	select {
	case body := <-answer:
		body = `<Envelope xmlns="http://schemas.xmlsoap.org/soap/envelope/"><Body>` + body + `</Body></Envelope>`
		return &http.Response{StatusCode: http.StatusOK, Body: io.NopCloser(strings.NewReader(body))}, nil
	case <-request.Context().Done():
		return nil, request.Context().Err()
	}
}

func (r *slowRouter) perform(a action) string {
	const fault = "<Fault><detail><UPnPError><errorCode>%d</errorCode></UPnPError></detail></Fault>"
	if a.XMLName.Local == "AddPortMapping" {
		time.Sleep(r.addTime)
	} else {
		time.Sleep(r.otherTime)
	}
	r.mutex.Lock()
	defer r.mutex.Unlock()
	key := a.NewProtocol + " " + a.NewExternalPort
	client, taken := r.clients[key]
	switch a.XMLName.Local {
	case "AddPortMapping":
		r.asked[a.NewExternalPort] = true
		if taken && client != a.NewInternalClient {
			return fmt.Sprintf(fault, 718)
		}
		r.clients[key] = a.NewInternalClient
	case "DeletePortMapping":
		delete(r.clients, key)
	case "GetSpecificPortMappingEntry":
		if !taken {
			return fmt.Sprintf(fault, 714)
		}
	}
	return `<Response><NewExternalIPAddress>203.0.113.7</NewExternalIPAddress><NewInternalClient>` + client + `</NewInternalClient>
		<NewInternalPort>1</NewInternalPort><NewEnabled>1</NewEnabled><NewLeaseDuration>0</NewLeaseDuration></Response>`
}

// later returns the rules once the router has had time for all that it was asked.
func (r *slowRouter) later() map[string]string {
	time.Sleep(3 * time.Minute)
	r.mutex.Lock()
	defer r.mutex.Unlock()
	return maps.Clone(r.clients)
}

func TestARouterThatTakesSixSecondsForwardsOnePort(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := newSlowRouter(6*time.Second, 6*time.Second)
		r.clients["UDP 4000"] = neighbour
		m := open(4000, leaseTime, r.find)
		assert.Equal(t, map[string]string{"UDP 4000": neighbour, "UDP 4001": us, "TCP 4001": us}, r.later())
		assert.Equal(t, "203.0.113.7:4001", public(m))
		m.Close()
		assert.Equal(t, map[string]string{"UDP 4000": neighbour}, r.later())
	})
}

func TestARouterThatAnswersTooLateIsAskedForOnePortAndLeftAsItWas(t *testing.T) {
	for _, before := range []map[string]string{{}, {"UDP 4000": neighbour}} {
		synctest.Test(t, func(t *testing.T) {
			r := newSlowRouter(requestTimeout+10*time.Second, 0)
			maps.Copy(r.clients, before)
			m := open(4000, leaseTime, r.find)
			<-m.done
			assert.Equal(t, before, r.later())
			assert.Equal(t, map[string]bool{"4000": true}, r.asked)
			assert.Contains(t, m.Advice(), "gave no clear answer in time. Forward UDP and TCP port 4000")
		})
	}
}

func TestClosingAtAnyMomentLeavesASlowRouterWithNoRule(t *testing.T) {
	for _, addTime := range []time.Duration{6 * time.Second, requestTimeout + 10*time.Second} {
		for after := range 60 {
			synctest.Test(t, func(t *testing.T) {
				r := newSlowRouter(addTime, time.Second)
				m := open(4000, leaseTime, r.find)
				time.Sleep(time.Duration(after) * time.Second)
				m.Close()
				assert.Empty(t, r.later(), "closed after %d s, with rules that take %v", after, addTime)
			})
		}
	}
}
