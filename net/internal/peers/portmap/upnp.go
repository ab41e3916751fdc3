//go:build !js

package portmap

import (
	"context"
	"errors"
	"fmt"
	"net/netip"
	"net/url"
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
	GetExternalIPAddressCtx(ctx context.Context) (string, error)
	AddPortMappingCtx(ctx context.Context, remoteHost string, outside uint16, protocol string,
		inside uint16, client string, enabled bool, description string, seconds uint32) error
	GetSpecificPortMappingEntryCtx(ctx context.Context, remoteHost string, outside uint16, protocol string) (
		inside uint16, client string, enabled bool, description string, seconds uint32, err error)
	DeletePortMappingCtx(ctx context.Context, remoteHost string, outside uint16, protocol string) error
}

type upnpRouter struct {
	connection connection
	local      netip.Addr // this machine, on the router's network
}

// findUPnP searches every network for the three services at once, since each search takes two seconds.
func findUPnP(ctx context.Context) []router {
	const services = 3
	locals := multicastAddresses()
	found := make([][]router, services*len(locals))
	var searches sync.WaitGroup
	for i, local := range locals {
		here := found[services*i:]
		searches.Go(func() {
			here[0] = upnpRouters(ctx, local, igd.URN_WANIPConnection_2, igd.NewWANIPConnection2ClientsByURLCtx)
		})
		searches.Go(func() {
			here[1] = upnpRouters(ctx, local, igd.URN_WANIPConnection_1, igd.NewWANIPConnection1ClientsByURLCtx)
		})
		searches.Go(func() {
			here[2] = upnpRouters(ctx, local, igd.URN_WANPPPConnection_1, igd.NewWANPPPConnection1ClientsByURLCtx)
		})
	}
	searches.Wait()
	return slices.Concat(found...)
}

func upnpRouters[C connection](
	ctx context.Context, local netip.Addr, service string, connect func(context.Context, *url.URL) ([]C, error),
) (routers []router) {
	for _, location := range search(ctx, local, service) {
		connections, _ := connect(ctx, location) // a device that answers badly is no router to us
		for _, c := range connections {
			routers = append(routers, upnpRouter{c, local})
		}
	}
	return routers
}

func (r upnpRouter) outsideIP(ctx context.Context) (netip.Addr, error) {
	reply, err := r.connection.GetExternalIPAddressCtx(ctx)
	if saidNo(err) {
		return netip.Addr{}, nil
	}
	ip, _ := netip.ParseAddr(strings.TrimSpace(reply))
	return ip.WithZone(""), err
}

func (r upnpRouter) add(ctx context.Context, f forwarding) (forwarding, error) {
	request := func(seconds uint32) error {
		return r.connection.AddPortMappingCtx(ctx, "", uint16(f.outside), f.upnpProtocol(),
			uint16(f.inside), r.local.String(), true, ruleName, seconds)
	}
	err := request(uint32(f.duration.Seconds()))
	if fault, ok := errors.AsType[*soap.SOAPFaultError](err); ok && fault.Detail.UPnPError.Errorcode == onlyPermanentLeases {
		err = request(0)
	}
	if saidNo(err) {
		return f, fmt.Errorf("%w: %w", errRefused, err)
	}
	return f, err
}

func (r upnpRouter) remove(ctx context.Context, f forwarding) error {
	return r.connection.DeletePortMappingCtx(ctx, "", uint16(f.outside), f.upnpProtocol())
}

func (r upnpRouter) isAnothers(ctx context.Context, f forwarding) bool {
	_, client, _, _, _, err := r.connection.GetSpecificPortMappingEntryCtx(ctx, "", uint16(f.outside), f.upnpProtocol())
	owner, unreadable := netip.ParseAddr(strings.TrimSpace(client))
	return err == nil && unreadable == nil && owner != r.local
}

func (f forwarding) upnpProtocol() string { return strings.ToUpper(string(f.protocol)) }

// saidNo tells a refusal from a request that got no answer. Only a SOAP fault keeps its type in the
// library: a bare HTTP error and a timeout both come back as mere text.
func saidNo(err error) bool {
	_, fault := errors.AsType[*soap.SOAPFaultError](err)
	return fault || err != nil && strings.Contains(err.Error(), "SOAP request got HTTP")
}
