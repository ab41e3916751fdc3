//go:build !js

package web

import (
	"net/http"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promhttp"
)

const maxScrapesAtOnce = 4

// No metric is labelled with a room or a nickname: players choose those, so there is no end to them.
var (
	roomsMetric       = prometheus.NewDesc("wingmates_rooms", "Rooms, by phase.", []string{"phase"}, nil)
	playersMetric     = prometheus.NewDesc("wingmates_players", "Connected players.", nil, nil)
	watchersMetric    = prometheus.NewDesc("wingmates_watchers", "People who watch without a seat.", nil, nil)
	aircraftMetric    = prometheus.NewDesc("wingmates_aircraft", "Aircraft that the players have.", nil, nil)
	worstPingMetric   = prometheus.NewDesc("wingmates_worst_ping_seconds", "The longest round trip of any player.", nil, nil)
	drainingMetric    = prometheus.NewDesc("wingmates_draining", "1 while the server opens no more rooms.", nil, nil)
	connectionsMetric = prometheus.NewDesc("wingmates_tcp_connections", "Open HTTP and WebSocket connections.", nil, nil)
)

func metrics(status func() Status, connections *gate) http.Handler {
	registry := prometheus.NewRegistry()
	registry.MustRegister(
		collectors.NewGoCollector(),
		collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}),
		census{status, connections},
	)
	return promhttp.HandlerFor(registry, promhttp.HandlerOpts{MaxRequestsInFlight: maxScrapesAtOnce})
}

// census counts at each scrape, so that the game itself keeps no metrics.
type census struct {
	status      func() Status
	connections *gate
}

func (census) Describe(out chan<- *prometheus.Desc) {
	for _, metric := range []*prometheus.Desc{roomsMetric, playersMetric, watchersMetric, aircraftMetric, worstPingMetric, drainingMetric, connectionsMetric} {
		out <- metric
	}
}

func (c census) Collect(out chan<- prometheus.Metric) {
	status := c.status()
	phases := map[string]int{"lobby": 0, "playing": 0, "results": 0}
	var watchers, aircraft, worstPingMS int
	for _, room := range status.Rooms {
		phases[room.Phase]++
		watchers += room.Watchers
		for _, player := range room.Players {
			aircraft += len(player.Aircraft)
			worstPingMS = max(worstPingMS, player.PingMS)
		}
	}
	gauge := func(metric *prometheus.Desc, value float64, labels ...string) {
		out <- prometheus.MustNewConstMetric(metric, prometheus.GaugeValue, value, labels...)
	}
	for phase, rooms := range phases {
		gauge(roomsMetric, float64(rooms), phase)
	}
	gauge(playersMetric, float64(status.Players()))
	gauge(watchersMetric, float64(watchers))
	gauge(aircraftMetric, float64(aircraft))
	gauge(worstPingMetric, float64(worstPingMS)/1000)
	draining := 0.0
	if status.Draining {
		draining = 1
	}
	gauge(drainingMetric, draining)
	gauge(connectionsMetric, float64(c.connections.count()))
}
