//go:build !js

package meeting

import (
	"context"
	"io"
	"net"
	"net/http"
	"strings"
	"time"
)

// The transport speaks HTTP/1.1, where a request that has timed out takes its dead connection with it.
var web = &http.Client{
	CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
	Transport: &http.Transport{
		Proxy: http.ProxyFromEnvironment,
		DialContext: (&net.Dialer{
			Timeout:         patience,
			KeepAliveConfig: net.KeepAliveConfig{Enable: true, Idle: 15 * time.Second, Interval: 5 * time.Second, Count: 3},
		}).DialContext,
		TLSHandshakeTimeout:    patience,
		IdleConnTimeout:        5 * time.Second, // enough for one join
		MaxResponseHeaderBytes: maxLine,
		DisableCompression:     true,
	},
}

func fetch(ctx context.Context, method, url, body string) (int, io.ReadCloser, error) {
	request, err := http.NewRequestWithContext(ctx, method, url, strings.NewReader(body))
	if err != nil {
		return 0, nil, err
	}
	request.Header.Set("User-Agent", "Wingmates")
	response, err := web.Do(request)
	if err != nil {
		return 0, nil, err
	}
	return response.StatusCode, response.Body, nil
}
