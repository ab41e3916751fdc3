package network

import (
	"errors"
	"net"
)

// LookupFailed reports whether a dial failed in looking up a name, and whether that is final
// because there is no such name.
func LookupFailed(err error) (failed, final bool) {
	lookup, failed := errors.AsType[*net.DNSError](err)
	return failed, failed && lookup.IsNotFound
}
