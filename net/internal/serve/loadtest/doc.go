// Package loadtest measures a full dedicated server from outside, as a process. It has only a benchmark.
package loadtest
