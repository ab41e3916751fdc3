//go:build !js

package portmap

import (
	"context"
	"errors"
	"net"
	"net/netip"
	"slices"
	"strings"
	"sync"

	igd "github.com/huin/goupnp/dcps/internetgateway2"
	"github.com/huin/goupnp/soap"
)

const (
	ruleName = "Wingmates"
	// onlyPermanentLeases is how some routers refuse any rule that would run out.
	onlyPermanentLeases = 725
)

// connection is what the three UPnP services for a link to the internet have in common.
type connection interface {
	LocalAddr() net.IP
	GetExternalIPAddressCtx(ctx context.Context) (string, error)
	AddPortMappingCtx(ctx context.Context, remoteHost string, outside uint16, protocol string,
		inside uint16, client string, enabled bool, description string, seconds uint32) error
	DeletePortMappingCtx(ctx context.Context, remoteHost string, outside uint16, protocol string) error
}

type upnpRouter struct{ connection connection }

// findUPnP searches for the three services at once, since each search takes two seconds.
func findUPnP(ctx context.Context) []router {
	ctx, cancel := context.WithTimeout(ctx, requestTimeout)
	defer cancel()
	var (
		ip2, ip1, ppp []router
		searches      sync.WaitGroup
	)
	searches.Go(func() { ip2 = upnpRouters(igd.NewWANIPConnection2ClientsCtx(ctx)) })
	searches.Go(func() { ip1 = upnpRouters(igd.NewWANIPConnection1ClientsCtx(ctx)) })
	searches.Go(func() { ppp = upnpRouters(igd.NewWANPPPConnection1ClientsCtx(ctx)) })
	searches.Wait()
	return slices.Concat(ip2, ip1, ppp)
}

// upnpRouters drops the search's errors: a device that answers badly is no router to us.
func upnpRouters[C connection](connections []C, _ []error, _ error) []router {
	routers := make([]router, len(connections))
	for i, c := range connections {
		routers[i] = upnpRouter{c}
	}
	return routers
}

func (r upnpRouter) publicIP(ctx context.Context) (netip.Addr, error) {
	reply, err := r.connection.GetExternalIPAddressCtx(ctx)
	ip, _ := netip.ParseAddr(strings.TrimSpace(reply))
	return ip.WithZone(""), err
}

func (r upnpRouter) add(ctx context.Context, f forwarding) (forwarding, error) {
	request := func(seconds uint32) error {
		return r.connection.AddPortMappingCtx(ctx, "", uint16(f.outside), strings.ToUpper(string(f.protocol)),
			uint16(f.inside), r.connection.LocalAddr().String(), true, ruleName, seconds)
	}
	err := request(uint32(f.duration.Seconds()))
	if fault, ok := errors.AsType[*soap.SOAPFaultError](err); ok && fault.Detail.UPnPError.Errorcode == onlyPermanentLeases {
		err = request(0)
	}
	return f, err
}

func (r upnpRouter) remove(ctx context.Context, f forwarding) error {
	return r.connection.DeletePortMappingCtx(ctx, "", uint16(f.outside), strings.ToUpper(string(f.protocol)))
}
