package main

func highGates() map[string]painting { return nil }
